import { cleanHTML, element, escapeHTML } from "../core/html.js";
import { strict } from "../core/strict.js";

const LIFETIME_MS = 5000;

/** Every notification since the page loaded, including those that have faded. */
export const notificationLog = [];

function notify(message, type = "info", { localize, format, permanent, clean = true } = {}) {
  let html = String(message);
  if (format) {
    const escaped = Object.entries(format).map(([key, value]) => [key, escapeHTML(value)]);
    html = game.i18n.format(html, Object.fromEntries(escaped));
  } else if (localize) {
    html = game.i18n.localize(html);
  }
  const node = element(`li.notification.${type}`, { innerHTML: clean ? cleanHTML(html) : html });
  const remove = () => node.remove();
  node.onclick = remove;
  if (!permanent) setTimeout(remove, LIFETIME_MS);
  document.getElementById("notifications").append(node);
  const id = notificationLog.push({ type, text: node.textContent });
  return strict("Notification", { id, type, message: html, remove });
}

export const notifications = strict("ui.notifications", {
  notify,
  info: (message, options) => notify(message, "info", options),
  success: (message, options) => notify(message, "success", options),
  warn: (message, options) => notify(message, "warning", options),
  error: (message, options) => notify(message, "error", options),
  remove: (notification) => notification.remove(),
});
