import { openLegacyWindow } from "../../client/core/apps/frame.js";
import { button, element } from "../../client/core/html.js";

/**
 * Resolves with the key of the button pressed, or with null if the window is closed. It is not
 * modal, so several rolls can be under way at once.
 * @param {{title: string, classes?: string[], rows: Node[], buttons: Record<string, string>}} dialog
 */
export function ask({ title, classes = [], rows, buttons }) {
  return new Promise((resolve) => {
    const answer = (key) => {
      frame.remove();
      resolve(key);
    };
    const frame = openLegacyWindow({
      title,
      classes: ["sfrpg", "dialog", ...classes],
      position: { width: 420 },
      onClose: () => answer(null),
    });
    const footer = Object.entries(buttons).map(([key, label]) =>
      button(label, () => answer(key), { "data-button": key }),
    );
    frame.lastChild.append(...rows.filter(Boolean), element("div.dialog-buttons", {}, footer));
  });
}
