/**
 * Whether any GM's tab is writing for a bridge, as every browser knows it.
 *
 * The writing tab says so at each of the bridge's heartbeats, and says when it stops. A tab that
 * closes or freezes says nothing, so silence counts too.
 */
import { hear, tell } from "./relay.js";

/** More than two heartbeats, and long enough for a GM's quick reload. */
const SILENCE_MS = 8000;
/** A page that has just loaded gives a GM's tab this long to connect. */
const START_MS = 3000;
/** Time for a writer to answer, to reconnect, or to hand over to another tab. */
const GRACE_MS = 2000;

/** @typedef {"unknown" | "writing" | "in doubt" | "paused"} State */

/** @type {State} */
let state = "unknown";
let timer = 0;
/** @type {(() => void)[]} */
const listeners = [];

/** Whether automation has been away for more than a moment. */
export function isPaused() {
  return state === "paused";
}

/** Whether a command sent now is known to have to wait. */
export function bridgeIsAway() {
  return state === "in doubt" || state === "paused" || !game.users.activeGM;
}

/** @param {() => void} listener Called when a pause begins or ends. */
export function onPauseChange(listener) {
  listeners.push(listener);
}

/** @param {State} next */
function enter(next) {
  const wasPaused = isPaused();
  state = next;
  if (isPaused() === wasPaused) return;
  for (const listener of listeners) listener();
}

/**
 * @param {number} delay
 * @param {() => void} step
 */
function setNextStep(delay, step) {
  clearTimeout(timer);
  timer = window.setTimeout(step, delay);
}

function heardWriter() {
  setNextStep(SILENCE_MS, doubtWriter);
  enter("writing");
}

/** Ask before pausing: another tab may have taken over, or this one may have been asleep. */
function doubtWriter() {
  if (state === "in doubt" || state === "paused") return;
  setNextStep(GRACE_MS, () => enter("paused"));
  enter("in doubt");
  tell("whoIsWriting", null);
}

export function startPresence() {
  hear("writing", heardWriter);
  hear("stoppedWriting", doubtWriter);
  setNextStep(START_MS, doubtWriter);
  tell("whoIsWriting", null);
}
