/** Finding actors. They go by UUID, because unlinked tokens share their base actor's id. */
import { ID, read } from "./common.js";
import { askWhichShip } from "./which-ship.js";

/**
 * @param {Actor | null | undefined} actor
 * @returns {actor is Actor}
 */
export function isShip(actor) {
  return String(actor?.type) === "starship";
}

/**
 * A ship in sfrpg 14's narrative combat keeps its standard rolls, but their rules are not in play.
 * @param {Actor} ship
 */
export function inNarrativeCombat(ship) {
  const types = game.combats
    .filter(({ started, combatants }) => started && combatants.some(({ actor }) => actor === ship))
    .map((combat) => read(combat, "flags.sfrpg.combatType"));
  return types.includes("narrativeStarship") && !types.includes("starship");
}

/**
 * Whether the self-check made this document.
 * @param {object} document
 */
export function isScratch(document) {
  return Boolean(read(document, `flags.${ID}.scratch`));
}

/**
 * Foundry throws on the UUID of a token's actor once that token is linked, so this looks up the
 * token and asks it.
 * @param {string} uuid
 */
export function findActor(uuid) {
  const found = fromUuidSync(uuid.split(".Actor.")[0], { strict: false });
  const actor = found instanceof TokenDocument ? found.actor : found;
  return actor instanceof Actor && actor.uuid === uuid ? actor : null;
}

function everyToken() {
  return game.scenes.contents.flatMap((scene) => scene.tokens.contents);
}

/** Every ship in the world, those of unlinked tokens included. */
export function everyShip() {
  const actors = new Set([...game.actors, ...everyToken().map((token) => token.actor)]);
  return [...actors].filter(isShip);
}

/**
 * A ship's token on any scene, so that a hidden one stays hidden.
 * @param {Actor} ship
 */
export function anyToken(ship) {
  return ship.token ?? everyToken().find((token) => token.actorLink && token.actorId === ship.id);
}

/**
 * The UUIDs of the actors on a ship's crew tab.
 * @param {Actor} ship
 * @returns {string[]}
 */
export function crewOf(ship) {
  const roles = Object.values(read(ship, "_source.system.crew") ?? {});
  return roles.flatMap((role) => role?.actorIds ?? []).map((id) => `Actor.${id}`);
}

/**
 * The UUID of the ship among these tokens, if there is just one.
 * @param {Iterable<Token>} tokens
 */
export function soleShip(tokens) {
  const ships = [...tokens].map((token) => token.actor).filter(isShip);
  return ships.length === 1 ? ships[0].uuid : null;
}

/**
 * The ships that an actor may stand for. A world actor's are those of its tokens in a combat under
 * way, or else on this user's scene, or else on the active one. With none, it stands for itself.
 * @param {Actor} actor
 * @returns {Actor[]}
 */
export function shipsInPlay(actor) {
  if (actor.token || actor.pack) return [actor];
  const combats = game.combats.filter((combat) => combat.started);
  const places = [
    combats.flatMap((combat) => combat.combatants.map((combatant) => combatant.token)),
    game.scenes.viewed?.tokens.contents ?? [],
    game.scenes.active?.tokens.contents ?? [],
  ];
  for (const place of places) {
    const tokens = place.filter((token) => token?.actorId === actor.id);
    // A player is not told of a hidden token by being asked about it.
    const seen = tokens.filter((token) => game.user.isGM || !token?.hidden);
    const ships = (seen.length ? seen : tokens).map((token) => token?.actor).filter(isShip);
    if (ships.length) return [...new Set(ships)];
  }
  return [actor];
}

/**
 * The ship in play that an actor stands for. sfrpg leaves starships unlinked, so the sheet in the
 * sidebar belongs to a copy that nobody shoots at. This user is asked when there are several.
 * @param {Actor} actor
 * @returns {Promise<Actor | null>} Null if the question is dismissed.
 */
export async function shipInPlay(actor) {
  const ships = shipsInPlay(actor);
  return ships.length === 1 ? ships[0] : askWhichShip(actor, ships);
}

/**
 * `shipInPlay` by UUID. One that names no ship is given back as it is, for the bridge to refuse.
 * @param {string} uuid
 * @returns {Promise<string | null>} Null if the question is dismissed.
 */
export async function uuidInPlay(uuid) {
  const actor = game.actors.find((each) => each.uuid === uuid);
  return isShip(actor) ? ((await shipInPlay(actor))?.uuid ?? null) : uuid;
}
