/** Crew actions in their compendium, which may be the GM's own copy of sfrpg's, with new ids. */
import { read } from "../common.js";

const SFRPG_PACK = "sfrpg.starship-actions";

/** Lead Boarding Party and Subdue Boarding Party, whose d20 means nothing. */
export const OPEN_ACTIONS = ["9mCZxidXk8Txsdoz", "7pFE0l7GHybA79CF"];

/** Where Foundry notes what a document was copied from. Before version 12 it used the flag. */
const SOURCE_PATHS = ["_stats.compendiumSource", "_stats.duplicateSource", "flags.core.sourceId"];

/** The pack that sfrpg's sheets take their actions from. */
function packInUse() {
  return game.packs.get(game.settings.get("sfrpg", "starshipActionsSource"));
}

/**
 * @param {string} id
 * @returns {Promise<any>}
 */
async function sfrpgAction(id) {
  const pack = game.packs.get(SFRPG_PACK);
  return pack?.index.has(id) ? pack.getDocument(id) : null;
}

/**
 * Follow a document back through its copies to one of sfrpg's own actions.
 * @param {{id: string}} document
 * @param {Set<string>} followed The sources tried so far, because copies can name each other.
 * @returns {Promise<Sfrpg.Action | null>}
 */
async function originalOf(document, followed = new Set()) {
  const itself = await sfrpgAction(document.id);
  if (itself) return itself;

  for (const uuid of SOURCE_PATHS.map((path) => read(document, path))) {
    if (typeof uuid !== "string" || followed.has(uuid)) continue;
    followed.add(uuid);
    // A source that is gone can still be told by its id, which ends every form of UUID.
    const source = await fromUuid(uuid).catch(() => null);
    const id = uuid.slice(uuid.lastIndexOf(".") + 1);
    const original = await originalOf(/** @type {any} */ (source) ?? { id }, followed);
    if (original) return original;
  }
  return null;
}

/**
 * @param {string} id An action's id in the pack in use.
 * @returns {Promise<TracedAction | null>}
 */
export async function loadAction(id) {
  const action = /** @type {any} */ (await packInUse()?.getDocument(id));
  return action ? { action, original: await originalOf(action) } : null;
}

/**
 * The id, in the pack in use, of each of sfrpg's actions that it holds, by sfrpg's own id.
 * @returns {Promise<Map<string, string>>}
 */
export async function idsInUse() {
  const ids = new Map();
  for (const action of /** @type {any[]} */ ((await packInUse()?.getDocuments()) ?? [])) {
    const original = await originalOf(action);
    if (original) ids.set(original.id, action.id);
  }
  return ids;
}

/**
 * Which of the original's sub-formulas was chosen. A copy may reorder them, or translate them.
 * @param {TracedAction} traced
 * @param {number} chosen An index into the copy's sub-formulas.
 * @returns {number | null} Null for one that the original does not have.
 */
export function originalVariant({ action, original }, chosen) {
  if (!original) return null;
  const [ours, theirs] = [action, original].map(({ system }) =>
    system.formula.map((variant) => read(variant ?? {}, "name")),
  );
  if (theirs.length <= 1) return 0;
  if (theirs.includes(ours[chosen])) return theirs.indexOf(ours[chosen]);
  const isRenamed = ours.length === theirs.length && !ours.includes(theirs[chosen]);
  return isRenamed ? chosen : null;
}
