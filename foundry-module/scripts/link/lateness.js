/**
 * Whether an event is late. One that was on time when its exchange began stays on time through a
 * short break. That is kept in the browser's storage, because the break may be a reload.
 */
import { shipCombats } from "../combats.js";
import { attempt, ID } from "../common.js";

const MAX_WAIT_MS = 5000;
const SHORT_BREAK_MS = 30_000;

function storageKey() {
  return `${ID}.onTime.${game.world.id}`;
}

/**
 * The exchanges that began on time and have not finished, by their keys in the writer's queue.
 * @returns {Record<string, {time: number, tracker: string}>}
 */
function unfinished() {
  return attempt(() => JSON.parse(localStorage.getItem(storageKey()) ?? "{}")) ?? {};
}

/** @param {ReturnType<typeof unfinished>} exchanges */
function save(exchanges) {
  const recent = Object.entries(exchanges).filter(([, { time }]) => isRecent(time));
  const json = JSON.stringify(Object.fromEntries(recent));
  if (recent.length) attempt(() => localStorage.setItem(storageKey(), json));
  else localStorage.removeItem(storageKey());
}

/** @param {number} time */
function isRecent(time) {
  return Date.now() - time < SHORT_BREAK_MS;
}

function trackerNow() {
  const combats = shipCombats().map(({ id, round, phase }) => [id, round, phase]);
  return JSON.stringify([game.time.worldTime, combats]);
}

/** @param {string} key */
export function noteOnTime(key) {
  save({ ...unfinished(), [key]: { time: Date.now(), tracker: trackerNow() } });
}

/** @param {string} key */
export function noteFinished(key) {
  const exchanges = unfinished();
  delete exchanges[key];
  save(exchanges);
}

/**
 * When an interrupted exchange began, if it can still be taken up as though nothing had happened.
 * @param {string} key
 */
export function interruptedAt(key) {
  const exchange = unfinished()[key];
  const isOnTime = exchange && isRecent(exchange.time) && exchange.tracker === trackerNow();
  return isOnTime ? exchange.time : null;
}

/**
 * Judge a command as its turn comes, and remember if it is on time.
 * @param {string} key
 * @param {QueuedCommand} queued
 */
export function isDelayed(key, queued) {
  if (key in unfinished()) return interruptedAt(key) === null;
  if (queued.delayed || Date.now() - queued.time > MAX_WAIT_MS) return true;
  noteOnTime(key);
  return false;
}
