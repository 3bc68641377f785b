/** The names under which the self-check imports these. */
import { setEffects } from "./effects.js";

export { setIcon } from "./icons.js";

/** @param {{ships: Record<string, object | null>}} change */
export function setMarks(change) {
  return setEffects(change);
}
