/** Linking or unlinking a token gives its ship another UUID, but it is still the same ship. */
import { isRunning, shipCombats } from "../combats.js";
import { findActor, isShip } from "../ships.js";
import { combatantTokens, shipTokensOnScene } from "./in-play.js";

/**
 * The token that each linked ship had when it was last sent, both by UUID.
 * @type {Map<string, string>}
 */
const lastTokens = new Map();

/** @param {string | undefined} uuid */
function findToken(uuid) {
  const found = uuid ? fromUuidSync(uuid, { strict: false }) : null;
  return found instanceof TokenDocument ? found : null;
}

/**
 * @param {Actor} ship
 * @param {TokenDocument | null} token
 */
export function rememberToken(ship, token) {
  if (token?.actorLink) lastTokens.set(ship.uuid, token.uuid);
}

/**
 * An unlinked ship's UUID names its token, so this needs no memory.
 * @param {string} tokenUuid
 * @param {string} actorId
 */
function afterLinking(tokenUuid, actorId) {
  const token = findToken(tokenUuid);
  return token?.actorLink && token.actorId === actorId ? token.actor : null;
}

/** @param {Actor} ship */
function hasLinkedToken(ship) {
  return game.scenes.some((scene) =>
    scene.tokens.some((token) => token.actorLink && token.actorId === ship.id),
  );
}

/**
 * @param {Actor} ship A world actor.
 * @param {User} user
 * @param {Set<string>} watched
 */
function afterUnlinking(ship, user, watched) {
  const lastToken = findToken(lastTokens.get(ship.uuid));
  if (lastToken?.actorLink) return null;
  const inPlay = [...combatantTokens(shipCombats().filter(isRunning)), ...shipTokensOnScene(user)];
  const tokens = [...new Set(inPlay)].filter((token) => token.actorId === ship.id);
  if (tokens.some((token) => token.actorLink)) return null;
  if (lastToken) return lastToken.actorId === ship.id ? lastToken.actor : null;

  // After a reload there is no memory, so the ship is taken to be its only token in play.
  if (!watched.has(ship.uuid) || tokens.length !== 1 || hasLinkedToken(ship)) return null;
  const [token] = tokens;
  if (watched.has(token.actor?.uuid ?? "")) return null;
  lastTokens.set(ship.uuid, token.uuid);
  return token.actor;
}

/**
 * The UUID that a ship has now, or null if it has not changed.
 * @param {string} uuid
 * @param {User} user
 * @param {Set<string>} watched The actors that the fight refers to.
 */
export function newUuidOf(uuid, user, watched) {
  const [tokenUuid, actorId] = uuid.split(".Actor.");
  if (actorId) return afterLinking(tokenUuid, actorId)?.uuid ?? null;
  const ship = findActor(uuid);
  return isShip(ship) ? (afterUnlinking(ship, user, watched)?.uuid ?? null) : null;
}
