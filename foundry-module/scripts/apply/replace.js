import { logError } from "../common.js";

/**
 * Write only over the expected value, so that an edit made by hand survives.
 *
 * The result comes from what is stored afterwards, and not from the write itself: a hook can veto
 * a write without an error, sfrpg clamps some values, and a write can fail because the previous
 * writing tab had already made it.
 * @param {{before: unknown, after: unknown}} change
 * @param {() => unknown} stored
 * @param {() => Promise<unknown>} write
 * @returns {Promise<Result>}
 */
export async function replace({ before, after }, stored, write) {
  if (before !== after && stored() === before) await write().catch(logError);
  if (stored() === after) return "applied";
  return stored() === before ? "refused" : "conflicted";
}
