/** The state of this tab's own link to the bridge. */
import { ID, notify, text } from "../common.js";

/**
 * Null in a player's tab, which has no link.
 * @type {Status | null}
 */
let current = null;

/**
 * What the GM has been warned of since the bridge last did some work.
 * @type {Set<string>}
 */
const warnings = new Set();

/** @returns {Status} */
export function status() {
  return current ? { ...current } : { state: "player", message: text("Link.player") };
}

/**
 * @param {Status["state"]} state
 * @param {string} [message]
 */
export function setStatus(state, message = text(`Link.${state}`)) {
  if (state === current?.state && message === current.message) return;
  current = { state, message };
  Hooks.callAll(`${ID}.status`, status());
}

/** @param {string} message */
export function hasWarnedOf(message) {
  return warnings.has(message);
}

/** @param {string} message */
export function warnOnce(message) {
  if (hasWarnedOf(message)) return;
  warnings.add(message);
  notify("warn", message);
}

export function forgetWarnings() {
  warnings.clear();
}
