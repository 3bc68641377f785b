import { Hooks } from "../hooks.js";
import { element, enrichHTML } from "../html.js";

/** A message's rolls are drawn only if its content has no markup of its own. */
async function contentOf(message) {
  const isPrivate = !message.isContentVisible;
  const hasMarkup = /<\w/.test(message.content);
  if (!message.isRoll || (hasMarkup && !isPrivate)) return enrichHTML(message.content);
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

export async function renderMessage(message) {
  const { author, whisper, isContentVisible } = message;
  const recipients = whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = isContentVisible ? message.flavor : "Rolled some dice in private";
  const html = element(
    "li.chat-message.message.flexcol",
    { "data-message-id": message.id },
    element(
      "header.message-header.flexrow",
      {},
      element("h4.message-sender", {}, isContentVisible ? message.alias : author.name),
      recipients && isContentVisible && element("span.whisper-to", {}, `To: ${recipients}`),
      flavor && element("span.flavor-text", { innerHTML: flavor }),
    ),
    element("div.message-content", { innerHTML: await contentOf(message) }),
  );
  html.classList.toggle("whisper", whisper.length > 0);
  html.classList.toggle("blind", message.blind);
  Hooks.callAll("renderChatMessageHTML", message, html, { message: message.toObject() });
  return html;
}
