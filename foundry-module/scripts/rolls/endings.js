/** When effects end. tests/vectors/endings.json holds this and the bridge to the same answers. */
import { describeCombat, isRunning } from "../combats.js";

export const PHASES_PER_ROUND = 6;

/**
 * @param {Wire.Ending} ending
 * @param {number} time World time.
 * @param {ShipCombat | null} combat The one that the ending names, or null if it is gone.
 */
export function hasPassedAt(ending, time, combat) {
  if (ending.time !== null && time >= ending.time) return true;
  if (ending.combat === null) return false;
  if (!combat || !isRunning(combat)) return true;
  if (ending.tick === null) return false;
  const phase = Math.min(combat.phase ?? 0, PHASES_PER_ROUND - 1);
  return combat.round * PHASES_PER_ROUND + phase >= ending.tick;
}

/** @param {Wire.Ending} ending */
export function combatOf(ending) {
  return ending.combat === null ? null : describeCombat(game.combats.get(ending.combat));
}

/** @param {Wire.Ending} ending */
export function hasPassed(ending) {
  return hasPassedAt(ending, game.time.worldTime, combatOf(ending));
}
