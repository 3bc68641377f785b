/** Foundry's combats, as the bridge sees them. */
import { attempt, read } from "./common.js";
import { isShip } from "./ships.js";

const STARSHIP_TYPES = ["starship", "narrativeStarship"];
// The bridge refuses a whole message for one number beyond these.
const MAX_ROUND = 1_000_000;
const MAX_PHASE = 99;

/**
 * @param {any} value
 * @param {number} max
 * @returns {number | null}
 */
function wholeNumberUpTo(value, max) {
  return Number.isInteger(value) && value >= 0 ? Math.min(value, max) : null;
}

/**
 * Null for anything but a starship combat with a ship in it.
 * @param {Combat | undefined} combat
 * @returns {ShipCombat | null}
 */
export function describeCombat(combat) {
  if (!combat?.id) return null;
  const type = read(combat, "flags.sfrpg.combatType");
  if (!STARSHIP_TYPES.includes(type)) return null;
  // A combatant that has lost its token falls back on the world's actor, which is another ship.
  const present = combat.combatants.filter((one) => Boolean(one.token) || !read(one, "tokenId"));
  const ships = present.map((combatant) => combatant.actor).filter(isShip);
  if (!ships.length) return null;
  return {
    id: combat.id,
    type,
    round: wholeNumberUpTo(combat.round, MAX_ROUND) ?? 0,
    phase: wholeNumberUpTo(read(combat, "flags.sfrpg.phase"), MAX_PHASE),
    scene: combat.scene?.id ?? null,
    ships: [...new Set(ships.map((ship) => ship.uuid))],
  };
}

/** Every starship combat in the world that has ships. */
export function shipCombats() {
  return game.combats.contents.flatMap((combat) => attempt(() => describeCombat(combat)) ?? []);
}

/**
 * Whether a combat has begun, under the standard rules. The bridge takes no part in the others.
 * @param {ShipCombat} combat
 */
export function isRunning({ type, round, phase }) {
  return type === "starship" && round > 0 && phase !== null;
}
