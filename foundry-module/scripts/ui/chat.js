import { partOf, twinId } from "../apply/cards.js";
import { liven } from "./controls.js";

/** @type {(message: ChatMessage, element: HTMLElement) => void} */
export function showCard(message, element) {
  if (partOf(message) === "twin") element.style.setProperty("display", "none", "important");
  if (partOf(message) !== "card" || !message.isContentVisible) return;
  const twin = game.user.isGM ? game.messages.get(twinId(message.id ?? "")) : undefined;
  // Drawn from the stored text, where "@UUID[...]" in a name has not been made into a link.
  const { content } = twin && partOf(twin) === "twin" ? twin : message;
  element.querySelector(".message-content")?.replaceChildren(liven(content));
}

/** A card must be drawn again when only its twin has changed. @param {ChatMessage} message */
export function followTwin(message) {
  const card = partOf(message) === "twin" && game.messages.get(twinId(message.id ?? ""));
  // The declarations for Foundry 13 leave the chat log blank.
  if (card && game.user.isGM) /** @type {any} */ (ui.chat).updateMessage(card);
}
