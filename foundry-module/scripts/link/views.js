/** Fetching a panel through the writing tab, whichever tab that is. */
import { writer } from "./link.js";
import { hear, tell } from "./relay.js";
import { status } from "./status.js";

const PATIENCE_MS = 4000;

/** @type {Map<string, (reply: PanelReply | null) => void>} */
const waiting = new Map();

/** Null means that no bridge answered. @type {(focus: Focus) => Promise<PanelReply | null>} */
export async function fetchPanel(focus) {
  if (writer?.ready) return writer.view(focus, game.user).catch(() => null);
  if (!game.users.activeGM || status().state === "mismatch") return null;
  const id = foundry.utils.randomID();
  const reply = new Promise((resolve) => {
    waiting.set(id, resolve);
    setTimeout(resolve, PATIENCE_MS, null);
  });
  tell("view", { id, focus });
  return reply.finally(() => waiting.delete(id));
}

export function startViews() {
  hear("view", async ({ id, focus }, user) => {
    const reply = writer?.ready && (await writer.view(focus, user).catch(() => null));
    if (reply) tell("panel", { id, user: user.id, reply });
  });
  hear("panel", ({ id, user, reply }) => user === game.user.id && waiting.get(id)?.(reply));
}
