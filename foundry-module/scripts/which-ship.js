/** Asking which of an actor's tokens is meant. */
import { paragraph, text } from "./common.js";
import { ask } from "./ui/dialogs.js";

/** @param {Actor} ship */
function nameOf(ship) {
  return ship.token?.name || ship.name;
}

/**
 * @param {Actor} ship
 * @param {Actor[]} ships All that are on offer, from left to right.
 */
function labelOf(ship, ships) {
  const name = nameOf(ship);
  const namesakes = ships.filter((other) => nameOf(other) === name);
  if (namesakes.length === 1) return name;
  return text("WhichShip.Numbered", { name, number: String(namesakes.indexOf(ship) + 1) });
}

/** @param {Actor[]} ships */
function listOf(ships) {
  const selected = canvas?.tokens?.controlled.map((token) => token.actor) ?? [];
  const options = ships.map((ship, index) => {
    const label = foundry.utils.escapeHTML(labelOf(ship, ships));
    const state = selected.includes(ship) ? " selected" : "";
    return `<option value="${index}"${state}>${label}</option>`;
  });
  const list = `<select name="ship">${options.join("")}</select>`;
  return `<label>${text("WhichShip.Label")} ${list}</label>`;
}

/**
 * @param {Event} _event
 * @param {HTMLButtonElement} button
 */
function chosenIndex(_event, button) {
  return button.form?.querySelector("select")?.value;
}

/**
 * @param {Actor} actor A world actor.
 * @param {Actor[]} candidates The ships of its tokens.
 * @returns {Promise<Actor | null>} Null if the question is dismissed.
 */
export async function askWhichShip(actor, candidates) {
  const ships = candidates.toSorted((a, b) => (a.token?.x ?? 0) - (b.token?.x ?? 0));
  const content = paragraph(text("WhichShip.Prompt", { ship: actor.name })) + listOf(ships);
  const answer = await ask("WhichShip", content, [
    { action: "choose", label: text("WhichShip.Button"), default: true, callback: chosenIndex },
  ]);
  return answer === null ? null : (ships[Number(answer)] ?? null);
}
