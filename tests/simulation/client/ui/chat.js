import { Hooks } from "../core/hooks.js";
import { element, enrichHTML } from "../core/html.js";
import { strict } from "../core/strict.js";

const log = document.querySelector(".chat-log");
let queue = Promise.resolve();

const shown = (message) => log.querySelector(`[data-message-id="${message.id}"]`);

function inTurn(task) {
  queue = queue.then(task).catch(console.error);
  return queue;
}

/** A message's rolls are drawn only if its content has no markup of its own. */
async function contentOf(message) {
  const isPrivate = !message.isContentVisible;
  const hasMarkup = /<\w/.test(message.content);
  if (!message.isRoll || (hasMarkup && !isPrivate)) return enrichHTML(message.content);
  return (await Promise.all(message.rolls.map((roll) => roll.render({ isPrivate })))).join("");
}

async function renderMessage(message) {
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

async function show(message) {
  if (!message.visible || !game.messages.has(message.id)) return shown(message)?.remove();
  const html = await renderMessage(message);
  if (shown(message)) return shown(message).replaceWith(html);
  log.append(html);
  chat.scrollBottom();
}

export const chat = strict("ui.chat", {
  render: () => Promise.all(game.messages.map(chat.updateMessage)),
  updateMessage: (message) => inTurn(() => show(message)),
  scrollBottom: () => log.scrollTo(0, log.scrollHeight),
  idle: () => queue,
});

for (const action of ["create", "update", "delete"]) {
  Hooks.on(`${action}ChatMessage`, chat.updateMessage);
}

log.addEventListener("click", ({ target }) => {
  target.closest("[data-action=expandRoll]")?.classList.toggle("expanded");
});
