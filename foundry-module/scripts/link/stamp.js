/** The world's stamp, which says how far into which of the bridge's histories the world is. */
import { same } from "../common.js";
import { saveSetting, setting } from "../settings.js";

/** @returns {Wire.Stamp | null} */
export function storedStamp() {
  return JSON.parse(setting("stamp") || "null");
}

/** @param {Wire.Stamp} stamp */
export async function saveStamp(stamp) {
  if (!same(stamp, storedStamp())) await saveSetting("stamp", JSON.stringify(stamp));
}

/**
 * False once a second bridge or a clean-up has stamped the world.
 * @param {Wire.Stamp | null} stamp
 */
export function worldIsInHistoryOf(stamp) {
  const stored = storedStamp();
  return stored?.thread === stamp?.thread && stored?.format === stamp?.format;
}

/** Whether a bridge has run this world, since it was made or last cleaned up. */
export function worldIsStamped() {
  return Boolean(setting("stamp"));
}
