/** Which combats and ships the bridge needs to know of. A world can hold far more than these. */
import { isRunning, shipCombats } from "../combats.js";
import { attempt } from "../common.js";
import { anyToken, findActor, isShip } from "../ships.js";

const ACTOR_UUID = /(?:Scene\.\w+\.Token\.\w+\.)?Actor\.\w+/g;
const MAX_COMBATS = 100;
const MAX_SHIPS = 500;
/** Ships that are only on the scene. Any other is added as soon as someone names it. */
const MAX_BYSTANDERS = 100;

/**
 * The UUID of every actor that is mentioned anywhere in a value.
 * @param {unknown} value
 * @returns {string[]}
 */
export function actorsNamedIn(value) {
  return [...new Set(JSON.stringify(value ?? null).match(ACTOR_UUID))];
}

/**
 * A stable sort, which puts those that pass the test first.
 * @template T
 * @param {T[]} items
 * @param {(item: T) => boolean} test
 */
function preferring(items, test) {
  return [...items.filter(test), ...items.filter((item) => !test(item))];
}

/**
 * The combats that matter most come first: those of the wanted ships, and then the running ones.
 * @param {string[]} wanted
 */
function rankedCombats(wanted) {
  const newestFirst = shipCombats().toReversed();
  const hasWantedShip = (/** @type {ShipCombat} */ { ships }) =>
    ships.some((ship) => wanted.includes(ship));
  return preferring(preferring(newestFirst, isRunning), hasWantedShip).slice(0, MAX_COMBATS);
}

/**
 * The ships' tokens on the active scene, and on the one that this user is looking at.
 * @param {User} user
 */
export function shipTokensOnScene(user) {
  const scenes = new Set([game.scenes.active, game.scenes.get(user.viewedScene ?? "")]);
  const tokens = [...scenes].flatMap((scene) => scene?.tokens.contents ?? []);
  return tokens.filter((token) => attempt(() => isShip(token.actor)));
}

/** @param {ShipCombat[]} combats */
export function combatantTokens(combats) {
  const combatants = combats.flatMap(({ id }) => game.combats.get(id)?.combatants.contents ?? []);
  return combatants.map((combatant) => combatant.token).filter((token) => token !== null);
}

/**
 * One token for each actor. A linked ship can have several, and the first is taken.
 * @param {TokenDocument[]} tokens
 */
function tokensByActor(tokens) {
  /** @type {Map<string, TokenDocument>} */
  const byActor = new Map();
  for (const token of tokens) {
    const uuid = token.actor?.uuid;
    if (uuid && !byActor.has(uuid)) byActor.set(uuid, token);
  }
  return byActor;
}

/**
 * @param {User} user Whose scene counts, besides the active one.
 * @param {string[]} wanted Actors to include wherever they are, the most important first.
 * @returns {InPlay}
 */
export function whatIsInPlay(user, wanted) {
  const ranked = rankedCombats(wanted);
  const onScene = shipTokensOnScene(user);
  const tokens = tokensByActor([...combatantTokens(ranked), ...onScene]);

  const involved = new Set([...wanted, ...ranked.flatMap((combat) => combat.ships)]);
  const playersFirst = preferring(onScene, (token) => Boolean(token.actor?.hasPlayerOwner));
  const bystanders = [...tokensByActor(playersFirst).keys()].filter((uuid) => !involved.has(uuid));

  /** @type {InPlay["ships"]} */
  const ships = new Map();
  for (const uuid of [...involved, ...bystanders.slice(0, MAX_BYSTANDERS)]) {
    if (ships.size === MAX_SHIPS) break;
    const ship = attempt(() => findActor(uuid));
    if (isShip(ship)) ships.set(uuid, { ship, token: tokens.get(uuid) ?? anyToken(ship) ?? null });
  }

  // The bridge gives a ship the first combat that holds it, so they go in the world's own order.
  const order = game.combats.map((combat) => combat.id);
  const combats = ranked
    .toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
    .map((combat) => ({ ...combat, ships: combat.ships.filter((uuid) => ships.has(uuid)) }));
  return { combats, ships };
}
