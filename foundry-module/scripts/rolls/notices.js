/** Telling the roller and the GM, once, that a roll could not be followed. */
import { ID, logError, notify, text } from "../common.js";

/** @type {Set<string>} */
const toldHere = new Set();

/**
 * The roller gets a notification. The GM may be at another browser, or away, so gets a whisper.
 * @param {string} key Letters, digits and hyphens. A key that has been told is not told again.
 * @param {string} message
 */
function tellOnce(key, message) {
  if (toldHere.has(key)) return;
  toldHere.add(key);
  notify("warn", message);

  const marker = `data-notice="${ID}-${key}"`;
  if (game.messages.some(({ content }) => content.includes(marker))) return;
  ChatMessage.create({
    content: `<p ${marker}>${foundry.utils.escapeHTML(message)}</p>`,
    speaker: { alias: text("Speaker") },
    whisper: game.users.filter((user) => user.isGM).map((user) => user.id),
  }).catch(logError);
}

/** @param {Sfrpg.Action} action */
export function tellOfUnknownAction({ id, name }) {
  tellOnce(`action-${id}`, text("Notices.UnknownAction", { action: name }));
}

export function tellOfChangedRolls() {
  tellOnce("rolls", text("Notices.ChangedRolls"));
}
