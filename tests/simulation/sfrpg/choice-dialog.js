import { element, formGroup, select } from "/client/core/html.js";
import { Strict } from "/client/core/strict.js";
import { ask } from "./legacy-dialog.js";

export class ChoiceDialog extends Strict {
  /** The answers are static, as in sfrpg: opening a second dialog discards those of the first. */
  static output = {};

  static async show(title, message, fields) {
    ChoiceDialog.output = {};
    const rows = Object.entries(fields).map(([id, { name, options, default: value }]) => {
      ChoiceDialog.output[id] = value;
      const onchange = ({ target }) => Object.assign(ChoiceDialog.output, { [id]: target.value });
      const choices = Object.fromEntries(options.map((option) => [option, option]));
      return formGroup(name, select(choices, { id, value, onchange }));
    });
    const buttons = { yes: "Ok", no: "Cancel" };
    rows.unshift(element("p", {}, message));
    const pressed = await ask({ className: "ChoiceDialog", title, rows, buttons });
    return { resolution: pressed === "yes" ? "ok" : "cancel", result: ChoiceDialog.output };
  }
}

/** Ask one question. Resolves with the index of the chosen option, or -1 if cancelled. */
export async function choose(title, message, key, options) {
  const field = { name: key.capitalize(), options, default: options[0] };
  const { resolution, result } = await ChoiceDialog.show(title, message, { [key]: field });
  return resolution === "ok" ? options.indexOf(result[key]) : -1;
}
