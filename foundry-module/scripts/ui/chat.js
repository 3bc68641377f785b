/** Drawing the bridge's cards in the chat log. */
import { isCard, isGmCopy } from "../apply/cards.js";
import { ID } from "../common.js";
import { renderControls } from "./controls.js";
import { carryOver } from "./memory.js";

/**
 * The drawing of each card that the user last touched. A card can be on show in several places.
 * @type {WeakMap<ChatMessage, HTMLElement>}
 */
const lastUsed = new WeakMap();

/**
 * A card's GM copy, or a GM copy's card. Players get neither.
 * @param {ChatMessage} message
 */
function partnerOf(message) {
  return game.user.isGM ? game.messages.get(message.getFlag(ID, "partner") ?? "") : undefined;
}

/**
 * @param {ChatMessage} message
 * @param {HTMLElement} element
 */
export function showCard(message, element) {
  if (isGmCopy(message)) element.style.setProperty("display", "none", "important");
  if (!isCard(message) || !message.isContentVisible) return;

  const partner = partnerOf(message);
  const shown = partner && isGmCopy(partner) ? partner : message;
  // Drawn from the stored text, where "@UUID[...]" in a name has not been made into a link.
  const fresh = renderControls(shown.content);
  const old = lastUsed.get(message);
  if (old) {
    const restoreFocus = carryOver(old, fresh);
    // Foundry puts the element into the page only after this hook.
    setTimeout(restoreFocus);
  }
  // Safari gives a tick box no focus, so input counts as use too.
  for (const type of ["focusin", "input"]) {
    fresh.addEventListener(type, () => lastUsed.set(message, fresh));
  }
  element.querySelector(".message-content")?.replaceChildren(fresh);
}

/**
 * A card must be drawn again when only its GM copy has changed.
 * @param {ChatMessage} message
 */
export function redrawCardOfGmCopy(message) {
  const card = isGmCopy(message) ? partnerOf(message) : undefined;
  // The declarations for Foundry 13 leave the chat log blank.
  if (card) /** @type {any} */ (ui.chat).updateMessage(card);
}
