/** Where this user's unanswered commands are kept, so that they survive a reload. */
import { attempt, ID, logError } from "../common.js";

/**
 * The commands that the browser's storage had no room for. They last as long as the page.
 * @type {Map<string, QueuedCommand>}
 */
const unsaved = new Map();

/** Each command has a key of its own, so that two tabs never overwrite each other's. */
function keyPrefix() {
  return `${ID}.outbox.${game.world.id}.${game.user.id}.`;
}

/** @param {string} key */
function load(key) {
  return attempt(() => JSON.parse(localStorage.getItem(key) ?? "null"));
}

/** @returns {QueuedCommand[]} Oldest first. */
export function queuedCommands() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(keyPrefix()));
  const saved = keys.map(load).filter(Boolean);
  return [...saved, ...unsaved.values()].sort((a, b) => a.time - b.time);
}

/** @param {string} id */
export function isQueued(id) {
  return unsaved.has(id) || localStorage.getItem(keyPrefix() + id) !== null;
}

/** @param {QueuedCommand} queued */
export function addToQueue(queued) {
  const json = JSON.stringify(queued);
  try {
    localStorage.setItem(keyPrefix() + queued.id, json);
  } catch (error) {
    logError(error);
    unsaved.set(queued.id, queued);
  }
}

/** @param {string} id */
export function removeFromQueue(id) {
  unsaved.delete(id);
  localStorage.removeItem(keyPrefix() + id);
}
