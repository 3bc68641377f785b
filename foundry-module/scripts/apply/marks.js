/** What lasts on a ship: rules and leftovers in a world setting, and icons as ActiveEffects. */
import { attempt, ID, notify, text } from "../common.js";
import { saveSetting, setting } from "../settings.js";
import { everyShip, findActor } from "../ships.js";

const FORMAT = 1;
const SHOW_ICON_ALWAYS = 2;

/** @type {() => {format: number, ships: Marks}} */
const stored = () =>
  attempt(() => JSON.parse(setting("marks") || "null")) ?? { format: FORMAT, ships: {} };

export const marksAreNewer = () => stored().format > FORMAT;
export const storedMarks = () => (marksAreNewer() ? {} : stored().ships);

/** @param {Marks} ships */
async function store(ships) {
  if (marksAreNewer()) {
    notify("warn", text("NewerMarks"));
    throw new Error(text("NewerMarks"));
  }
  const json = Object.keys(ships).length ? JSON.stringify({ format: FORMAT, ships }) : "";
  if (json !== setting("marks")) await saveSetting("marks", json);
}

/** @type {(effect: ActiveEffect) => any} */
const iconOf = (effect) => effect.getFlag(ID, "icon");

/** @type {(ship: Actor, icons: Wire.SetMarks["icons"]) => Promise<void>} */
async function showIcons(ship, icons) {
  const missing = icons.filter((icon) => !ship.effects.some((effect) => iconOf(effect) === icon));
  const effects = missing.map((icon) => ({
    name: text(`Icons.${icon}`),
    img: `modules/${ID}/icons/${icon}.svg`,
    flags: { [ID]: { icon } },
    // Foundry 13 draws an effect that has a status; 14 draws one that asks to be drawn.
    statuses: [`${ID}-${icon}`],
    ...(game.release.generation >= 14 && { showIcon: SHOW_ICON_ALWAYS }),
  }));
  if (effects.length) await ship.createEmbeddedDocuments("ActiveEffect", effects);
  // Pruning comes last, so that it catches a double from the last writer.
  const wanted = new Set(icons);
  const stale = ship.effects.filter((effect) => iconOf(effect) && !wanted.delete(iconOf(effect)));
  const staleIds = stale.map((effect) => effect.id ?? "");
  if (stale.length) await ship.deleteEmbeddedDocuments("ActiveEffect", staleIds);
}

/** @type {(marks: Omit<Wire.SetMarks, "kind">, mayWrite?: () => boolean) => Promise<void>} */
export async function setMarks({ ship, icons, rules, leftovers }, mayWrite = () => true) {
  const actor = findActor(ship);
  const ships = storedMarks();
  if (actor && (rules.length || leftovers.length)) ships[ship] = { rules, leftovers };
  else delete ships[ship];
  await store(ships);
  if (actor && mayWrite()) await showIcons(actor, icons);
}

export async function clearMarks() {
  await store({});
  for (const ship of everyShip()) await showIcons(ship, []);
}
