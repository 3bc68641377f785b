/** Brings the bridge's HTML to life, in cards and in the panel alike. */
import { read } from "../common.js";
import { outcomeOf, send, unanswered } from "../link/outbox.js";

/** @type {<E extends HTMLElement = HTMLInputElement>(root: Element, selector: string) => E[]} */
export const all = (root, selector) => /** @type {any[]} */ ([...root.querySelectorAll(selector)]);

/** A field named "id" would hide `form.id`. @param {Element} element */
export const formId = (element) => element.closest("form")?.getAttribute("id") ?? "";

/** @param {HTMLElement} button */
const originOf = (button) => formId(button) + button.dataset.command;

/** An empty string means that the field is left out. @param {HTMLInputElement} field */
function valueIn(field) {
  if (field.type === "checkbox" && !field.name.endsWith("[]")) return field.checked;
  if (field.type === "checkbox" || field.type === "radio") return field.checked ? field.value : "";
  return field.value.trim();
}

/** Turn each object whose keys are all numbers into an array. @type {(value: any) => any} */
function withArrays(value) {
  if (value?.constructor !== Object) return value;
  const entries = Object.entries(value).map(([key, inner]) => [key, withArrays(inner)]);
  const numbered = entries.length && entries.every(([key]) => /^\d+$/.test(key));
  return numbered ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

/** @type {(json: string, form: HTMLFormElement | null) => Wire.Command} */
function commandFrom(json, form) {
  const command = JSON.parse(json);
  for (const field of form ? all(form, ":is(input, select, textarea)[name]:enabled") : []) {
    const value = valueIn(field);
    if (value === "") continue;
    const path = field.name.replace(/\[\]$/, "");
    const whole = path === field.name ? value : [...(read(command, path) ?? []), value];
    foundry.utils.setProperty(command, path, whole);
  }
  return withArrays(command);
}

/**
 * `disabled` would drop the keyboard's focus.
 * @type {(button: HTMLElement, outcome: Promise<Outcome>) => void}
 */
function showBusy(button, outcome) {
  button.setAttribute("aria-busy", "true");
  outcome.then(() => button.removeAttribute("aria-busy"));
}

/** @type {(button: HTMLElement, listener: ControlListener) => void} */
function press(button, listener) {
  const form = "alone" in button.dataset ? null : button.closest("form");
  if (form && !form.reportValidity()) return;
  const command = commandFrom(button.dataset.command ?? button.dataset.preview ?? "", form);
  if (!button.dataset.command) return listener.onPreview?.(command);
  if (unanswered().some((letter) => letter.origin === originOf(button))) return;
  const outcome = send(command, originOf(button));
  showBusy(button, outcome);
  listener.onCommand?.(form, outcome);
}

/** @type {(html: string, listener?: ControlListener) => HTMLElement} */
export function liven(html, listener = {}) {
  const root = document.createElement("div");
  root.innerHTML = foundry.utils.cleanHTML(html);
  for (const element of game.user.isGM ? [] : all(root, "[data-for]")) {
    if (!element.dataset.for?.split(/\s+/).includes(game.user.id)) element.remove();
  }
  const letters = unanswered();
  for (const button of all(root, "button[data-command], button[data-preview]")) {
    const pending = letters.find((letter) => letter.origin === originOf(button));
    if (pending) showBusy(button, outcomeOf(pending.id));
    button.addEventListener("click", (event) => {
      event.preventDefault();
      // The first click of a double click can be answered before the second arrives.
      if (event.detail < 2) press(button, listener);
    });
  }
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("keydown", (event) => {
    const field = /** @type {HTMLElement} */ (event.target);
    // Outside a form, Foundry would take Tab to mean "select the next token".
    if (event.key === "Tab") event.stopPropagation();
    if (event.key !== "Enter" || !field.matches("input")) return;
    event.preventDefault();
    if (!event.repeat) field.closest("form")?.querySelector("button")?.click();
  });
  return root;
}
