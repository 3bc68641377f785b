/** What the module takes for granted of Foundry and sfrpg, tried through its own code. */
import { postCard, removeCard, twinId } from "../apply/cards.js";
import { applyChange } from "../apply/changes.js";
import { setMarks } from "../apply/marks.js";
import { ID, read, same } from "../common.js";
import { rehearsed } from "../link/outbox.js";
import { position } from "../link/snapshot.js";
import { loadAction, OPEN_ACTIONS } from "../rolls/checks.js";
import { PHASES_PER_ROUND } from "../rolls/rules.js";
import { switchedOff } from "../rolls/wrap.js";
import { findActor } from "../ships.js";

const DIVERT = "RKHIOu4uCqrEcFoC";
const ENGINES = "system.attributes.systems.engines.value";

/** @type {(found: unknown, expected: unknown) => void} */
function expect(found, expected) {
  if (!same(found, expected)) throw new Error(JSON.stringify({ found, expected }));
}

/**
 * Give a ship one rule, or none.
 * @param {Actor} ship
 * @param {Wire.Rule["change"] | null} change
 * @param {Wire.SetMarks["icons"]} icons
 */
export function mark(ship, change, icons = []) {
  const scope = { rolls: ["attack", "damage", "role:engineer"], target: null, weapon: null };
  const life = { ending: { combat: null, tick: null, time: null }, phases: null, once: false };
  const shared = { ...scope, ...life, label: ship.name, strength: 1, incoming: false };
  const rules = change ? [{ ...shared, id: "scratch", group: "scratch", change }] : [];
  return setMarks({ ship: ship.uuid, icons, rules, leftovers: [] });
}

/** The next command that a scratch ship would have sent. @returns {Promise<any>} */
const nextCommand = () => new Promise((resolve) => (rehearsed.listener = resolve));

/** @type {Record<string, (scratch: Scratch) => Promise<void>>} */
export const ASSUMPTIONS = {
  async wrappers() {
    expect(switchedOff, []);
    for (const id of OPEN_ACTIONS) expect((await loadAction(id))?.id, id);
  },
  async tokens({ ship, base, token }) {
    expect([findActor(ship.uuid) === ship, ship.uuid === base.uuid], [true, false]);
    expect(position(token)?.hexes.length, 1);
  },
  async tracker() {
    const flags = { sfrpg: { combatType: "starship" } };
    const unsaved = new /** @type {any} */ (CONFIG.Combat.documentClass)({ flags });
    expect(unsaved.getPhases().length, PHASES_PER_ROUND);
  },
  async fields({ ship, base }) {
    const figures = `flags.${ID}.figures`;
    const writes = [
      [ENGINES, "nominal", "glitching"],
      [figures, null, "{}"],
      [figures, "{}", null],
    ];
    for (const [path, before, after] of writes) {
      await applyChange({ kind: "set_field", actor: ship.uuid, path: `${path}`, before, after });
      expect(read(ship, `${path}`) ?? null, after);
    }
    expect(read(base, ENGINES), "nominal");
  },
  async marks({ ship }) {
    const lock = () => read(ship, "system.quadrants.aft.targetLock.value");
    const before = lock();
    await mark(ship, { kind: "stat", stat: "tl", amount: 2 }, ["boarded"]);
    ship.reset();
    const drawn = game.release.generation >= 14 ? ship.appliedEffects : ship.temporaryEffects;
    expect([lock(), drawn.length], [before + 2, 1]);
    await mark(ship, null);
    expect([lock(), ship.effects.size], [before, 0]);
  },
  async cards() {
    const id = foundry.utils.randomID();
    const html = `<form id="a"><input name="b" required><button>[[1d4]]</button></form>`;
    const die = { faces: 20, result: 17 };
    await postCard({ kind: "post_card", id, html, gm_html: `${html}GM`, whisper: null, die });
    const card = game.messages.get(id);
    const form = (await card?.renderHTML())?.querySelector("form#a:has([name=b]:required)");
    const shown = form?.parentElement?.textContent;
    expect([card?.rolls[0]?.total, card?.whisper, shown], [17, [], "[[1d4]]GM"]);
    await removeCard({ id });
    expect([game.messages.has(id), game.messages.has(twinId(id))], [false, false]);
  },
  async crewAction({ ship }) {
    await mark(ship, { kind: "bonus", amount: 100, replaces: null });
    const [check] = await Promise.all([nextCommand(), ship.useStarshipAction(DIVERT)]);
    expect([check.action, check.variant, check.total - check.d20], [DIVERT, 0, 105]);
  },
  async weapon({ ship }) {
    await mark(ship, { kind: "twice", keep: "better" });
    const weapon = /** @type {any} */ (ship.items.getName("Weapon"));
    const alone = { disableDamageAfterAttack: true };
    const [attack, { roll }] = await Promise.all([nextCommand(), weapon.rollAttack(alone)]);
    expect([attack.weapon, attack.d20], [weapon.id, Math.max(...roll.dice[0].values)]);
    expect(roll.dice[0].results.length, 2);
    await mark(ship, { kind: "ones", become: "maximum" });
    const rolled = new Promise((resolve) => Hooks.once("damageRolled", resolve));
    await weapon.rollDamage();
    expect(read(await rolled, "roll.total"), 40);
  },
  async damage({ ship }) {
    const damage = read(game, "sfrpg.Actor.Damage.SFRPGDamage").createDamage(1, [], true, []);
    damage.modifier = 0;
    const [blow] = await Promise.all([nextCommand(), ship.applyDamage(damage)]);
    const draws = Number(game.settings.get("sfrpg", "autoRollCritEffect"));
    expect([blow.hull_before - blow.hull_after, blow.draws.length], [1, draws]);
  },
};
