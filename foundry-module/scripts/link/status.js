import { ID, notify, text } from "../common.js";

/** @type {Status | null} */
let current = null;
/** What the GM has been told since the bridge last did some work. @type {Set<string>} */
export const noticed = new Set();

/** @type {() => Status} */
export const status = () => ({ state: "player", message: text("Link.player"), ...current });

/**
 * Record where the link stands. An outage, or a piece of advice, is announced once.
 * @type {(state: Status["state"], message?: string, advice?: string | null) => void}
 */
export function report(state, message = text(`Link.${state}`), advice = null) {
  if (state === current?.state && message === current.message) return;
  current = { state, message };
  if (state === "connecting") noticed.clear();
  const notice = state === "down" ? message : advice;
  if (notice && !noticed.has(notice)) notify("warn", notice);
  if (notice) noticed.add(notice);
  Hooks.callAll(`${ID}.status`, status());
}
