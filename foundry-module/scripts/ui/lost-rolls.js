/** A roll that the bridge will never count is named to whoever made it, and to the GMs. */
import { attempt, notify, text } from "../common.js";
import { findActor } from "../ships.js";

/**
 * The ids of the commands that this page has announced.
 * @type {Set<string>}
 */
const announced = new Set();

/**
 * A command gives sfrpg's own id for an action, even if the GM plays from a copy of it.
 * @param {string} id
 */
function actionName(id) {
  const packs = [game.settings.get("sfrpg", "starshipActionsSource"), "sfrpg.starship-actions"];
  return packs.map((pack) => game.packs.get(pack)?.index.get(id)?.name).find(Boolean);
}

/**
 * What was rolled, in words, or null for a command that is not a roll.
 * @param {Wire.Request} command
 */
function rollName(command) {
  switch (command.kind) {
    case "crew_check":
      return actionName(command.action) ?? text("LostRoll.CrewAction");
    case "weapon_attack":
      return (
        findActor(command.ship ?? "")?.items.get(command.weapon)?.name ?? text("LostRoll.Attack")
      );
    case "other_roll":
      return text("LostRoll.Other");
    case "damage":
      return text("LostRoll.Damage");
    default:
      return null;
  }
}

/**
 * @param {Wire.Request} command
 * @param {User} user
 */
function describe(command, user) {
  const roll = rollName(command);
  if (!roll || !("ship" in command)) return null;
  const actor = findActor(command.ship ?? "");
  const ship = actor?.token?.name ?? actor?.name ?? text("LostRoll.UnknownShip");
  const values = { roll, ship, user: user.name };
  // The roller must not learn the result of a blind roll.
  const isBlind = "mode" in command && command.mode?.startsWith("blind");
  if (isBlind || !("total" in command)) return text("LostRoll.Roll", values);
  return text("LostRoll.RollWithTotal", { ...values, total: String(command.total) });
}

/**
 * Words that tell a roll from the others in the chat, or null for a command that is not a roll.
 * @param {Wire.Request} command It comes from another browser, so it may have any shape.
 * @param {User} user
 */
export function describeRoll(command, user) {
  return attempt(() => describe(command, user)) ?? null;
}

/**
 * @param {string} id The command's.
 * @param {string} roll From `describeRoll`.
 * @param {string} reason
 */
export function announceLostRoll(id, roll, reason) {
  if (announced.has(id)) return;
  announced.add(id);
  notify("warn", text("LostRoll.Notice", { roll, reason }), { permanent: true });
}
