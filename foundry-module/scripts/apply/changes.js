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
  // Another module's hook can veto an update without an error.
  return stored() === before ? "refused" : "applied";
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

/** @type {{[C in Wire.Change as C["kind"]]: (change: C) => Promise<Result | void>}} */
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
 * Never throws, so that one change cannot block the rest.
 * @type {(change: Wire.Change) => Promise<Result>}
 */
export async function applyChange(change) {
  try {
    return (await APPLIERS[change.kind](/** @type {never} */ (change))) ?? "applied";
  } catch (error) {
    logError(error);
    return "refused";
  }
}
