/** Removes every trace of the module from a world. It needs no bridge. */
import { isGmCopy } from "../apply/cards.js";
import { clearEffects } from "../apply/clear.js";
import { effectsAreNewer, owedDamage } from "../apply/effects.js";
import { bulletList, ID, logError, notify, paragraph, read, text } from "../common.js";
import { reconnect } from "../link/link.js";
import { tell } from "../link/relay.js";
import { rulingChoices, saveSetting, setting } from "../settings.js";
import { everyShip } from "../ships.js";
import { ask } from "../ui/dialogs.js";
import { panel } from "../ui/panel.js";

async function gmConfirms() {
  const owed = owedDamage();
  const warning = owed.length ? paragraph(text("CleanUp.Owed")) + bulletList(owed) : "";
  const answer = await ask("CleanUp", paragraph(text("CleanUp.Confirm")) + warning, [
    { action: "yes", label: text("CleanUp.Button") },
    { action: "no", label: text("CleanUp.Cancel"), default: true },
  ]);
  return answer === "yes";
}

/** Unpair this browser, empty every outbox, and make any other GM's tab stop writing. */
async function leaveBridge() {
  await saveSetting("token", "");
  reconnect();
  tell("cleanUp", null);
  await saveSetting("stamp", "");
}

async function removeFlags() {
  // World actors come first, so that a token is left with only what it holds itself.
  for (const document of [...everyShip(), ...game.users]) {
    for (const key of Object.keys(read(document, `flags.${ID}`) ?? {})) {
      await /** @type {any} */ (document).unsetFlag(ID, key);
    }
  }
}

async function removeGmCopies() {
  const gmCopies = game.messages.filter(isGmCopy);
  await ChatMessage.deleteDocuments(gmCopies.map((message) => message.id));
}

async function resetRulings() {
  for (const [key, [byDefault]] of rulingChoices()) {
    if (setting(key) !== byDefault) await saveSetting(key, byDefault);
  }
}

/** @returns {Promise<string[]>} A sentence for each thing that is left. */
async function removeEverything() {
  let left = owedDamage();
  try {
    await leaveBridge();
    left = await clearEffects();
    await removeFlags();
    await removeGmCopies();
    await resetRulings();
    return left;
  } catch (error) {
    logError(error);
    return [...left, text("CleanUp.Interrupted")];
  }
}

export async function cleanUp() {
  if (effectsAreNewer()) {
    notify("warn", text("Effects.Newer"));
    return;
  }
  if (!(await gmConfirms())) return;

  await panel?.close();
  const left = await removeEverything();
  if (!left.length) {
    notify("info", text("CleanUp.Done"));
    return;
  }
  const close = { action: "close", label: text("CleanUp.Close") };
  await ask("CleanUp", paragraph(text("Effects.ByHand")) + bulletList(left), [close]);
}
