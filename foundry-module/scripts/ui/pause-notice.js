/** Tells this user, once, that automation has paused during a fight, and then that it is back. */
import { hasIcon } from "../apply/icons.js";
import { isRunning, shipCombats } from "../combats.js";
import { notify, text } from "../common.js";
import { shipTokensOnScene } from "../link/in-play.js";
import { isPaused } from "../link/presence.js";
import { worldIsStamped } from "../link/stamp.js";
import { hasWarnedOf, status } from "../link/status.js";

let hasBeenTold = false;
/** @type {ReturnType<typeof notify> | undefined} */
let notice;

/** With no tracker running, a boarding shows only in the icons. */
function shipsAreFighting() {
  if (shipCombats().some(isRunning)) return true;
  const tokens = shipTokensOnScene(game.user).filter((token) => game.user.isGM || !token.hidden);
  return tokens.some(({ actor }) => hasIcon(actor, "boarded") || hasIcon(actor, "anchored"));
}

/** A GM is told the cause too, unless it has had a warning of its own. */
function pauseMessage() {
  if (!game.user.isGM) return text("Pause.Player");
  const { state, message } = status();
  const givesCause = (state === "down" || state === "unpaired") && !hasWarnedOf(message);
  return givesCause ? `${text("Pause.Gm")} ${message}` : text("Pause.Gm");
}

function withdrawNotice() {
  hasBeenTold = false;
  if (notice) ui.notifications?.remove(notice);
  notice = undefined;
}

/** Call this when a pause begins or ends, and whenever a fight may have begun. */
export function updatePauseNotice() {
  if (!worldIsStamped()) {
    // A world that has never had a bridge, or has been cleaned up, has nothing to pause.
    withdrawNotice();
  } else if (isPaused() && !hasBeenTold && shipsAreFighting()) {
    hasBeenTold = true;
    notice = notify("warn", pauseMessage(), { permanent: true });
  } else if (!isPaused() && hasBeenTold) {
    withdrawNotice();
    notify("info", text("Pause.Over"));
  }
}
