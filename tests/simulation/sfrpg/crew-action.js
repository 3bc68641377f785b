/** A crew action: ask, roll, post. It fires no hook, and compares nothing with the DC. */

import { choose } from "./choice-dialog.js";
import { DiceSFRPG, postRoll } from "./rolls/dice.js";
import { addOptionalBonuses, RollContext } from "./rolls/roll-context.js";
import { QUADRANTS, setting, words } from "./terms.js";

const UNPENALISED = ["Patch", "Hold It Together"];
const PILOTING_BONUS = " + @ship.attributes.pilotingBonus.value";

/** The variables for the penalties that critical damage puts on a role. */
export function systemPenalties({ system: { attributes } }, role, arc) {
  const isAffected = ([key, { affectedRoles }]) =>
    role === "gunner"
      ? [`weaponsArray${words(arc)}`, "powerCore"].includes(key)
      : affectedRoles?.[role];
  return Object.entries(attributes.systems)
    .filter(isAffected)
    .map(([key]) => [key, key === "powerCore" && role !== "engineer" ? "modOther" : "mod"])
    .filter(([key, field]) => attributes.systems[key][field] < 0)
    .map(([key, field]) => `@ship.attributes.systems.${key}.${field}`);
}

async function chooseArc({ name, system }) {
  if (system.role !== "gunner") return "";
  return QUADRANTS[await choose(name, "Which arc fires?", "quadrant", QUADRANTS.map(words))];
}

async function chooseVariant({ name, system: { formula: variants } }) {
  if (variants.length === 1) return variants[0];
  const names = variants.map((variant) => variant.name);
  return variants[await choose(name, "Which roll?", "roll", names)];
}

/** A computed DC is a second roll, which opens a second dialog if the role has two candidates. */
async function describeDC(dc, common) {
  if (!dc.resolve) return dc.value;
  const request = { rollFormula: dc.value, mainDie: "d0", dialogOptions: { skipUI: true } };
  return (await DiceSFRPG.createRoll({ ...common, ...request })).roll.total;
}

export async function useStarshipAction(ship, actionId) {
  const action = await game.packs.get(setting("starshipActionsSource")).getDocument(actionId);
  if (!action?.system.formula.length) {
    ui.notifications.error(`${action?.name ?? actionId} cannot be rolled.`);
    return;
  }
  const { role, selectors, effectNormal, effectCritical } = action.system;
  const arc = await chooseArc(action);
  const variant = arc !== undefined && (await chooseVariant(action));
  if (!variant) return;
  // sfrpg edits the cached action, so PC ships then lose the bonus too on this client.
  if (ship.system.crew.useNPCCrew) variant.formula = variant.formula.replace(PILOTING_BONUS, "");

  const rollContext = new RollContext();
  rollContext.addContext("ship", ship);
  rollContext.setMainContext("ship");
  ship.setupRollContexts(rollContext, selectors);
  addOptionalBonuses(rollContext, ship, role === "gunner" ? ["ScienceOfficerLockOn"] : []);

  const penalties = UNPENALISED.includes(action.name) ? [] : systemPenalties(ship, role, arc);
  const rollFormula = [variant.formula, ...penalties, "@additional.modifiers.bonus"].join(" + ");
  const title = game.i18n.format("SFRPG.Rolls.StarshipAction", { action: action.name });
  const common = { rollContext, title, actorContextKey: role };
  const result = await DiceSFRPG.createRoll({ ...common, rollFormula });
  if (!result) return;

  const { roll } = result;
  const officer = rollContext.allContexts[role]?.entity;
  if (!officer) {
    ui.notifications.error(`Nobody is in the ${role} role.`);
    return;
  }
  const dc = variant.dc ?? action.system.dc;
  const when = setting("starshipActionsCrit");
  const showsCritical = when === "always" || (when === "critOnly" && roll.dice[0].values[0] === 20);
  const flavor = [
    `${words(ship.getCrewRoleForActor(officer.id) ?? role)} of ${ship.name}<br/>`,
    `<h2>${action.name}${action.system.formula.length > 1 ? ` (${variant.name})` : ""}</h2>`,
    dc && `<p><strong>DC: </strong>${await describeDC(dc, common)}</p>`,
    `<p><strong>Normal Effect: </strong>${effectNormal}</p>`,
    showsCritical && effectCritical && `<p><strong>Critical Effect: </strong>${effectCritical}</p>`,
  ];
  const speaker = ChatMessage.getSpeaker({ actor: officer });
  const message = {
    flavor: flavor.filter(Boolean).join(""),
    speaker,
    content: await roll.render(),
  };
  postRoll(roll, message, roll.options.rollMode);
}
