/** Token icons, which Foundry draws from an actor's ActiveEffects. */
import { ID, text } from "../common.js";
import { everyShip, findActor } from "../ships.js";
import { replace } from "./replace.js";

const SHOW_ICON_ALWAYS = 2;
const ID_LENGTH = 16;

/**
 * Each icon has a fixed id, so that two writers cannot leave two of it.
 * @param {Wire.SetIcon["icon"]} icon
 */
function effectId(icon) {
  return `${icon}SfrpgBoarding`.slice(0, ID_LENGTH);
}

/** @param {Wire.SetIcon["icon"]} icon */
function effectData(icon) {
  return {
    _id: effectId(icon),
    name: text(`Icons.${icon}`),
    img: `modules/${ID}/icons/${icon}.svg`,
    flags: { [ID]: { icon } },
    // Foundry 13 draws an effect that has a status; 14 draws one that asks to be drawn.
    statuses: [`${ID}-${icon}`],
    ...(game.release.generation >= 14 && { showIcon: SHOW_ICON_ALWAYS }),
  };
}

/**
 * @param {Actor | null} ship
 * @param {Wire.SetIcon["icon"]} icon
 */
export function hasIcon(ship, icon) {
  return ship?.effects.has(effectId(icon)) ?? false;
}

/**
 * @param {Omit<Wire.SetIcon, "kind">} change
 * @returns {Promise<Result>}
 */
export async function setIcon({ actor, icon, shown }) {
  const ship = findActor(actor);
  if (!ship) return "applied";
  const write = shown
    ? () => ship.createEmbeddedDocuments("ActiveEffect", [effectData(icon)], { keepId: true })
    : () => ship.deleteEmbeddedDocuments("ActiveEffect", [effectId(icon)]);
  return replace({ before: !shown, after: shown }, () => hasIcon(findActor(actor), icon), write);
}

export async function removeAllIcons() {
  for (const ship of everyShip()) {
    const icons = ship.effects.filter((effect) => Boolean(effect.getFlag(ID, "icon")));
    for (const icon of icons) await icon.delete();
  }
}
