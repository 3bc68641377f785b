/** AC, TL, speed and turn. sfrpg rebuilds each on every preparation, and we add to the result. */
import { attempt, read, same } from "../common.js";
import { findActor } from "../ships.js";
import { inForce, labelOf, marks, strongestOfEachGroup } from "./rules.js";
import { ACTOR, wrapFeature } from "./wrap.js";

const QUADRANTS = ["forward", "port", "starboard", "aft"];
const STATS = {
  ac: { paths: QUADRANTS.map((quadrant) => `quadrants.${quadrant}.ac`), least: -Infinity },
  tl: { paths: QUADRANTS.map((quadrant) => `quadrants.${quadrant}.targetLock`), least: -Infinity },
  speed: { paths: ["attributes.speed"], least: 0 },
  turn: { paths: ["attributes.turn"], least: 0 },
};

/**
 * Worked out ahead, so that preparing a ship costs one look-up.
 * @type {Map<string, Adjustment[]>}
 */
const adjustments = new Map();

/** @type {(rules: Wire.Rule[]) => Adjustment[]} */
function adjustmentsFrom(rules) {
  return Object.entries(STATS).flatMap(([stat, place]) => {
    const own = rules.filter(({ change }) => change.kind === "stat" && change.stat === stat);
    const counted = strongestOfEachGroup(own.filter(inForce));
    const amount = counted.reduce((sum, rule) => sum + read(rule, "change.amount"), 0);
    const tooltip = counted.map((rule) => `${labelOf(rule)}: ${read(rule, "change.amount")}`);
    return counted.length ? { ...place, amount, tooltip } : [];
  });
}

/** Prepare again each ship whose adjustments have begun, changed or ended. */
export function refreshStats() {
  for (const uuid of new Set([...adjustments.keys(), ...Object.keys(marks)])) {
    const due = adjustmentsFrom(marks[uuid]?.rules ?? []);
    if (same(due, adjustments.get(uuid) ?? [])) continue;
    if (due.length) adjustments.set(uuid, due);
    else adjustments.delete(uuid);
    const ship = findActor(uuid);
    ship?.reset();
    ship?.render();
  }
}

/** @param {Actor} ship */
function adjust(ship) {
  for (const { paths, least, amount, tooltip } of adjustments.get(ship.uuid) ?? []) {
    for (const stat of paths.map((path) => read(ship.system, path))) {
      if (typeof stat?.value !== "number") continue;
      stat.value = Math.max(least, stat.value + amount);
      stat.tooltip?.push(...tooltip);
    }
  }
}

export function wrapStats() {
  wrapFeature("stats", {
    [`${ACTOR}.prepareData`](wrapped, ...args) {
      const result = wrapped(...args);
      if (adjustments.size) attempt(() => adjust(this));
      return result;
    },
  });
}
