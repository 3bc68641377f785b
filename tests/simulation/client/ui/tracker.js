import { button, element } from "../core/html.js";

const tracker = document.getElementById("combat");

/** Foundry adds tokens one selection at a time. One button for every ship is enough here. */
async function createEncounter() {
  // A new encounter has no scene until the GM links it to one.
  const combat = await Combat.create({ active: true });
  const combatants = canvas.scene.tokens.map(({ id, actorId, hidden }) => ({
    tokenId: id,
    sceneId: canvas.scene.id,
    actorId,
    hidden,
  }));
  await combat.createEmbeddedDocuments("Combatant", combatants);
}

function drawCombatant(combatant) {
  const { combat, id, name, initiative, isOwner } = combatant;
  const canRoll = initiative === null && isOwner;
  return element(
    combatant === combat.combatant ? "li.combatant.active" : "li.combatant",
    { "data-combatant-name": name },
    element("span", {}, name),
    canRoll ? button("Roll", () => combat.rollInitiative([id])) : `${initiative ?? ""}`,
  );
}

function drawControls(combat) {
  if (!game.user.isGM) {
    return [combat?.combatant?.isOwner && button("End Turn", () => combat.nextTurn())];
  }
  if (!combat) return [button("Create Encounter", createEncounter)];
  if (!combat.started) return [button("Begin Combat", () => combat.startCombat())];
  return [
    button("«", () => combat.previousRound(), { "aria-label": "Previous Round" }),
    button("‹", () => combat.previousTurn(), { "aria-label": "Previous Turn" }),
    button("End Combat", () => combat.delete()),
    button("›", () => combat.nextTurn(), { "aria-label": "Next Turn" }),
    button("»", () => combat.nextRound(), { "aria-label": "Next Round" }),
  ];
}

export function renderTracker() {
  const { combat } = game;
  const turns = combat?.turns.filter(({ hidden }) => game.user.isGM || !hidden) ?? [];
  const title = combat?.started ? `Round ${combat.round}` : "No combat under way";
  tracker.replaceChildren(
    element("header.combat-tracker-header", {}, element("strong", {}, title)),
    element("ol.combat-tracker", {}, turns.map(drawCombatant)),
    element("nav.combat-controls", {}, drawControls(combat)),
  );
  Hooks.callAll("renderCombatTracker", null, tracker, { combat });
}
