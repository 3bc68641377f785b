/** Ending every effect in the world at once. */
import { text } from "../common.js";
import { findActor } from "../ships.js";
import { removeQuestions } from "./cards.js";
import { owedDamage, setEffects, storedEffects } from "./effects.js";
import { removeAllIcons } from "./icons.js";
import { runAllReversals } from "./reversals.js";

/**
 * Take back the temporary sheet changes, and then drop the rules, icons and questions. A
 * reversal that Foundry refused stays stored, so that it can be tried again.
 * @returns {Promise<string[]>} A sentence for each thing that the GM must see to by hand.
 */
export async function clearEffects() {
  const owed = owedDamage();
  const unfinished = await runAllReversals();
  const remaining = Object.entries(storedEffects()).map(([uuid, { reversals }]) => [
    uuid,
    { reversals },
  ]);
  await setEffects({ ships: Object.fromEntries(remaining) });
  await removeAllIcons();
  await removeQuestions();

  const names = unfinished.map((uuid) => findActor(uuid)?.name ?? uuid);
  return [...owed, ...names.map((ship) => text("Effects.NotTakenBack", { ship }))];
}
