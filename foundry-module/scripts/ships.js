/** Finding actors. They go by UUID, because unlinked tokens share their base actor's id. */
import { ID, read } from "./common.js";

/** @type {(actor: Actor | null | undefined) => actor is Actor} */
export const isShip = (actor) => String(actor?.type) === "starship";

/** The self-check's documents. @type {(document: object) => boolean} */
export const isScratch = (document) => Boolean(read(document, `flags.${ID}.scratch`));

/** @param {string} uuid */
export function findActor(uuid) {
  const found = fromUuidSync(uuid, { strict: false });
  return found instanceof Actor ? found : null;
}

/** Every ship in the world, those of unlinked tokens included. */
export function everyShip() {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  return [...new Set([...game.actors, ...tokens.map((token) => token.actor)])].filter(isShip);
}

/** @type {(ship: Actor) => string[]} */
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
