/** While no tab writes for a bridge, one GM's tab takes temporary sheet changes back on time. */
import { anyReversalIsDue, runDueReversals } from "../apply/reversals.js";
import { logError, sleep } from "../common.js";
import { isPaused } from "./presence.js";
import { hear, tell } from "./relay.js";
import { status } from "./status.js";

/** Time for every GM's tab to hear the others' offers. */
const OFFER_MS = 300;
/** How long the tab that won has to finish, before the others offer again. */
const TURN_MS = 3000;

let tabId = "";
/** Until this time, a tab with a lower id has the turn. */
let outrankedUntil = 0;
let isBusy = false;
let checkAgain = false;

function mayRun() {
  return isPaused() && game.socket.connected && status().state !== "writing";
}

/**
 * Foundry can name one active GM, but not one of that GM's tabs. So each tab offers, and the one
 * with the lowest id goes ahead.
 */
async function winTurn() {
  tell("offerToReverse", { tab: tabId });
  await sleep(OFFER_MS);
  return Date.now() >= outrankedUntil;
}

async function reverseIfDue() {
  while (mayRun() && anyReversalIsDue()) {
    if (await winTurn()) {
      await runDueReversals(mayRun);
      return;
    }
    await sleep(TURN_MS);
  }
}

/** Call this whenever a reversal may have fallen due. */
export async function checkReversals() {
  if (!game.user.isGM) return;
  checkAgain = true;
  if (isBusy) return;
  isBusy = true;
  while (checkAgain) {
    checkAgain = false;
    await reverseIfDue().catch(logError);
  }
  isBusy = false;
}

export function startReversals() {
  tabId = foundry.utils.randomID();
  hear("offerToReverse", ({ tab }) => {
    if (tab < tabId) outrankedUntil = Date.now() + TURN_MS;
  });
}
