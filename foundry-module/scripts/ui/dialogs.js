/** The module's few dialogs. Each kind has its title under that name in lang/. */
import { ID, paragraph, text } from "../common.js";

const WIDTH = 480;

/** @param {string} kind */
function dialogId(kind) {
  return `${ID}-${kind.toLowerCase()}`;
}

/** @param {string} kind */
export function dismiss(kind) {
  return foundry.applications.instances.get(dialogId(kind))?.close({ animate: false });
}

/**
 * Show a dialog, in place of any earlier one of its kind.
 * @param {string} kind
 * @param {string} content
 * @param {DialogButton[]} buttons
 * @returns {Promise<any>} The button's action or its callback's result, or null if dismissed.
 */
export async function ask(kind, content, buttons) {
  await dismiss(kind);
  return foundry.applications.api.DialogV2.wait({
    id: dialogId(kind),
    window: { title: text(`${kind}.Title`) },
    position: { width: WIDTH },
    content,
    buttons,
    rejectClose: false,
  });
}

/**
 * @param {Event} _event
 * @param {HTMLButtonElement} button
 */
function typedCode(_event, button) {
  return button.form?.querySelector("input")?.value.trim();
}

/** @returns {Promise<string | null>} */
export function askForCode() {
  const field = `<input type="text" name="code" placeholder="XXX-XXX" required autofocus>`;
  const content = `${paragraph(text("Pair.Prompt"))}<label>${text("Pair.Code")} ${field}</label>`;
  const button = { action: "pair", label: text("Pair.Button"), default: true, callback: typedCode };
  return ask("Pair", content, [button]);
}

/**
 * @param {Wire.Mismatch} mismatch
 * @returns {Promise<Wire.Choice["value"] | null>}
 */
export function askWhichHistory({ message, choices }) {
  const buttons = choices.map(({ value, label }) => ({ action: value, label }));
  return ask("Mismatch", paragraph(message), buttons);
}
