/** The closed set of changes that the bridge can ask for. Each is safe to apply twice. */
import { ID, logError, read } from "../common.js";
import { saveSetting, setting } from "../settings.js";
import { findActor } from "../ships.js";
import { postCard, removeCard } from "./cards.js";
import { clearMarks, setMarks } from "./marks.js";

const FIGURES = `flags.${ID}.figures`;
const WRITABLE =
  /^system\.(attributes\.(systems\.\w+\.\w+|[hr]p\.value)|quadrants\.\w+\.shields\.value)$/;

/**
 * Write only over the expected value, so that an edit made by hand survives.
 * @param {Wire.SetField | Wire.SetSetting} change
 * @param {() => unknown} stored
 * @param {() => Promise<unknown>} write
 */
async function replace({ before, after }, stored, write) {
  if (stored() === after) return "applied";
  if (stored() !== before) return "conflicted";
  await write();
  if (stored() === after) return "applied";
  // Another module's hook can veto an update without an error, and sfrpg clamps some values.
  return stored() === before ? "refused" : "conflicted";
}

/** @type {(change: Wire.SetField) => Promise<Result>} */
async function setField(change) {
  const { path, after } = change;
  const actor = findActor(change.actor);
  if (!actor || !(path === FIGURES || WRITABLE.test(path))) return "refused";
  const stored = () => read(actor._source, path) ?? null;
  return replace(change, stored, async () => {
    if (path === FIGURES && after === null) await actor.unsetFlag(ID, "figures");
    // An unlinked token cannot unset what its base actor holds, but can cover it with null.
    if (stored() !== after) await actor.update({ [path]: after });
  });
}

/** @template C @typedef {(change: C, mayWrite: () => boolean) => Promise<Result | void>} Applier */

/** @type {{[C in Wire.Change as C["kind"]]: Applier<C>}} */
const APPLIERS = {
  post_card: postCard,
  remove_card: removeCard,
  set_field: setField,
  set_marks: setMarks,
  clear_marks: clearMarks,
  set_setting: async (change) => {
    if (change.key !== "br_base") return "refused";
    const write = () => saveSetting(change.key, change.after);
    return replace(change, () => setting(change.key), write);
  },
};

/**
 * Never throws, so that one change cannot block the rest. A change of several writes asks
 * `mayWrite` between them, because the lease can pass on while one is under way.
 * @type {(change: Wire.Change, mayWrite?: () => boolean) => Promise<Result>}
 */
export async function applyChange(change, mayWrite = () => true) {
  try {
    return (await APPLIERS[change.kind](/** @type {never} */ (change), mayWrite)) ?? "applied";
  } catch (error) {
    logError(error);
    return "refused";
  }
}
