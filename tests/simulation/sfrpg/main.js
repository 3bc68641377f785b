/**
 * The game system, as far as starship combat goes, quirks included. It follows sfrpg 0.30.0 in
 * Foundry 13, and what could be read of sfrpg 14.1 to 14.3 in Foundry 14.
 */

import { isV14 } from "/client/core/generation.js";
import { strict } from "/client/core/strict.js";
import { ActorSFRPG } from "./actor.js";
import { ChoiceDialog } from "./choice-dialog.js";
import { CombatSFRPG } from "./combat.js";
import { SFRPGDamage } from "./damage.js";
import { ItemSFRPG } from "./item.js";
import { ActorSheetSFRPGStarshipNarrative, isNarrativeWorld } from "./narrative.js";
import { DiceSFRPG } from "./rolls/dice.js";
import { SFRPGRoll } from "./rolls/roll.js";
import { RollContext } from "./rolls/roll-context.js";
import { RollTree } from "./rolls/roll-tree.js";
import { ActorSheetSFRPGStarship } from "./sheet.js";
import { words } from "./terms.js";

const WORLD_SETTINGS = {
  starshipActionsSource: "sfrpg.starship-actions",
  starshipActionsCrit: "critOnly",
  starshipChatCards: "enabled",
  autoRollCritEffect: true,
  hideHostileStarshipCrit: true,
  useAdvantageDisadvantage: false,
  useCustomChatCards: false,
  useQuickRollAsDefault: false,
  ...(isV14 && { starshipCombatMode: "standard", narrativeStarshipChatCards: "enabled" }),
};

function registerSetting(key, initial, scope) {
  const config = { name: words(key), scope, config: true, default: initial };
  game.settings.register("sfrpg", key, { ...config, type: initial.constructor });
}

// sfrpg tries this in every browser, and only for world actors. The server refuses all but owners.
Hooks.on("deleteActor", async ({ id }) => {
  for (const ship of game.actors.filter(({ isOwner }) => isOwner)) await ship.removeFromCrew(id);
});

Hooks.once("init", () => {
  game.sfrpg = strict("game.sfrpg", {
    dice: DiceSFRPG,
    rolls: strict("game.sfrpg.rolls", { RollContext, RollTree, SFRPGRoll }),
    applications: strict("game.sfrpg.applications", { ChoiceDialog }),
    Actor: strict("game.sfrpg.Actor", { Damage: { SFRPGDamage } }),
  });
  CONFIG.Actor.documentClass = ActorSFRPG;
  CONFIG.Item.documentClass = ItemSFRPG;
  CONFIG.Combat.documentClass = CombatSFRPG;
  CONFIG.Dice.rolls.unshift(SFRPGRoll);
  CONFIG.time.roundTime = 6;

  for (const [key, initial] of Object.entries(WORLD_SETTINGS))
    registerSetting(key, initial, "world");
  // sfrpg keeps this one for each user, and each user has a browser profile of their own here.
  registerSetting("rollDamageWithAttack", false, "client");

  // A change of mode reaches the sheets only after a reload.
  CONFIG.Actor.sheetClasses.starship = isNarrativeWorld()
    ? ActorSheetSFRPGStarshipNarrative
    : ActorSheetSFRPGStarship;
});
