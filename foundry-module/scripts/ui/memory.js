import { all, formId } from "./controls.js";

const CONTROLS = "input, select, textarea, button, summary";

/**
 * Each control, under a name that it will have again in the next rendering.
 * @param {Element} root
 */
function controlsIn(root) {
  /** @type {Map<string, HTMLInputElement>} */
  const controls = new Map();
  for (const control of all(root, CONTROLS)) {
    const { command, preview } = control.dataset;
    const option = control.matches("[type=checkbox], [type=radio]") ? control.value : "";
    const place = [formId(control), control.closest("details")?.id, control.name];
    let key = control.id || [...place, option, command, preview].join("|");
    while (controls.has(key)) key += "+";
    controls.set(key, control);
  }
  return controls;
}

/** Carries what a user has typed, opened and focused from one rendering to the next. */
export class Memory {
  /** @type {WeakSet<EventTarget>} */
  #edited = new WeakSet();
  /** @type {Map<string, boolean>} */
  #open = new Map();

  /** @param {Element} container @param {HTMLElement} fresh */
  replace(container, fresh) {
    const { scrollTop, ownerDocument } = container;
    const focused = ownerDocument.activeElement;
    for (const details of all(container, "details[id]")) {
      this.#open.set(details.id, details.hasAttribute("open"));
    }
    for (const details of all(fresh, "details[id]")) {
      details.toggleAttribute("open", this.#open.get(details.id) ?? details.hasAttribute("open"));
    }
    const before = controlsIn(container);
    const hadFocus = container.contains(focused);
    container.replaceChildren(fresh);
    // The focused button may be gone, and the keyboard must not be thrown out with it.
    if (hadFocus) fresh.focus({ preventScroll: true });
    for (const [key, control] of controlsIn(fresh)) {
      const old = before.get(key);
      if (old && this.#edited.has(old)) this.#carryEdit(old, control);
      if (old !== focused) continue;
      control.focus({ preventScroll: true });
      if (old.type === "text") control.setSelectionRange(old.selectionStart, old.selectionEnd);
    }
    container.scrollTop = scrollTop;
    fresh.addEventListener("input", ({ target }) => target && this.#edited.add(target));
  }

  /** @type {(old: HTMLInputElement, control: HTMLInputElement) => void} */
  #carryEdit(old, control) {
    const withdrawn =
      control.matches("select") && !all(control, "option").some((o) => o.value === old.value);
    if (withdrawn || control.dataset.focus) return;
    Object.assign(control, { value: old.value, checked: old.checked });
    this.#edited.add(control);
  }

  /** @param {Element} container @param {string} form */
  forget(container, form) {
    for (const control of all(container, CONTROLS)) {
      if (formId(control) === form) this.#edited.delete(control);
    }
  }
}
