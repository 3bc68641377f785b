/** Taking temporary changes back off the sheets, with no help from the bridge. */
import { logError, same } from "../common.js";
import { hasPassed } from "../rolls/endings.js";
import { findActor } from "../ships.js";
import { setEffects, storedEffects } from "./effects.js";
import { isShieldField, setField, storedValue } from "./fields.js";
import { withoutSurplus } from "./surplus.js";

/**
 * @param {Actor} ship
 * @param {Wire.SurplusReversal} change
 * @returns {Promise<Result>}
 */
async function removeSurplus(ship, change) {
  const { paths } = change;
  if (!paths.every(isShieldField)) return "refused";
  const stored = () => paths.map((path) => storedValue(ship.uuid, path) ?? 0);
  const before = stored();
  const after = withoutSurplus(before, change);
  if (same(before, after)) return "applied";

  const fields = paths.map((path, index) => [path, after[index]]);
  const changed = fields.filter((_, index) => after[index] !== before[index]);
  await ship.update(Object.fromEntries(changed)).catch(logError);
  return same(stored(), before) ? "refused" : "applied";
}

/**
 * @param {string} uuid
 * @param {Wire.Reversal} reversal
 * @returns {Promise<Result>}
 */
async function runReversal(uuid, { change }) {
  const ship = findActor(uuid);
  if (!ship) return "applied";
  if (change.kind === "surplus") return removeSurplus(ship, change);
  return setField({ ...change, actor: uuid });
}

/**
 * The effects are read afresh, because they may have changed while the reversal ran.
 * @param {string} uuid
 * @param {Wire.Reversal} reversal
 */
async function dropReversal(uuid, reversal) {
  const effects = storedEffects()[uuid];
  const index = effects?.reversals.findIndex((stored) => same(stored, reversal)) ?? -1;
  if (index < 0) return;
  const reversals = effects.reversals.toSpliced(index, 1);
  await setEffects({ ships: { [uuid]: { ...effects, reversals } } });
}

/**
 * Whether two reversals write the same field, so that the later one expects the earlier's result.
 * @param {Wire.Reversal} earlier
 * @param {Wire.Reversal} later
 */
function areChained({ change: earlier }, { change: later }) {
  return earlier.kind === "field" && later.kind === "field" && earlier.path === later.path;
}

/**
 * Run the chosen reversals in order, and drop each. One that Foundry refuses is kept for later.
 * @param {(reversal: Wire.Reversal) => boolean} isChosen
 * @returns {Promise<string[]>} The UUIDs of the ships that may still carry a chosen change.
 */
async function runReversals(isChosen) {
  /** @type {Set<string>} */
  const unfinished = new Set();
  for (const [uuid, { reversals }] of Object.entries(storedEffects())) {
    /** @type {Wire.Reversal[]} */
    const kept = [];
    for (const reversal of reversals) {
      if (!isChosen(reversal) || kept.some((earlier) => areChained(earlier, reversal))) {
        kept.push(reversal);
        continue;
      }
      const result = await runReversal(uuid, reversal);
      if (result === "refused") kept.push(reversal);
      else await dropReversal(uuid, reversal);

      // Format 1 stored a surplus as plain fields, which cannot be taken back after damage.
      const { change } = reversal;
      const isOldSurplus = change.kind === "field" && isShieldField(change.path);
      if (result === "refused" || (result === "conflicted" && isOldSurplus)) unfinished.add(uuid);
    }
  }
  return [...unfinished];
}

export function anyReversalIsDue() {
  const reversals = Object.values(storedEffects()).flatMap((effects) => effects.reversals);
  return reversals.some(({ ending }) => hasPassed(ending));
}

/** @param {() => boolean} mayRun Asked before each one, since a bridge can come back meanwhile. */
export function runDueReversals(mayRun) {
  return runReversals(({ ending }) => mayRun() && hasPassed(ending));
}

export function runAllReversals() {
  return runReversals(() => true);
}
