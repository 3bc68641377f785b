/** What the module takes for granted of Foundry and sfrpg, tried through its own code. */
import { removeMessages } from "../apply/cards.js";
import { applyChange } from "../apply/changes.js";
import { setIcon } from "../apply/icons.js";
import { read, same } from "../common.js";
import { position } from "../link/moment.js";
import { idsInUse, loadAction, OPEN_ACTIONS, originalVariant } from "../rolls/action-pack.js";
import { PHASES_PER_ROUND } from "../rolls/endings.js";
import { switchedOff } from "../rolls/wrap.js";
import { findActor } from "../ships.js";
import { giveRule, nextCommand, removeRule } from "./scratch.js";

const DIVERT = "RKHIOu4uCqrEcFoC";
const AFT_LOCK = "system.quadrants.aft.targetLock";
/** It matches only if cleaning has kept the sample card's form and attributes. */
const CARD_BUTTON = "details form#a [name=b][min]:required + [data-command]";
/** The scratch ship's own figures, from data/self-check.json. */
const ENGINEERING_BONUS = 5;
const MAXIMUM_DAMAGE = 40;

/**
 * @param {unknown} found
 * @param {unknown} expected
 */
function expect(found, expected) {
  if (!same(found, expected)) throw new Error(JSON.stringify({ found, expected }));
}

/** Every function that the module wraps exists, and the two open actions can be found. */
async function wrappers() {
  expect(switchedOff, []);
  const ids = await idsInUse();
  const missing = OPEN_ACTIONS.filter((id) => !ids.has(id));
  expect(missing, []);
}

/**
 * An unlinked token's ship has a UUID of its own, and a place on the grid.
 * @param {Scratch} scratch
 */
async function tokens({ ship, base, token }) {
  expect(findActor(ship.uuid) === ship, true);
  expect(ship.uuid === base.uuid, false);
  expect(position(token)?.hexes.length, 1);
}

/** A starship round has six phases. */
async function tracker() {
  const flags = { sfrpg: { combatType: "starship" } };
  const unsaved = new /** @type {any} */ (CONFIG.Combat.documentClass)({ flags });
  expect(unsaved.getPhases().length, PHASES_PER_ROUND);
}

/**
 * A write lands on the token's ship, and leaves its world actor alone.
 * @param {Scratch} scratch
 */
async function fields({ ship, base, fields: samples }) {
  for (const field of samples) {
    await applyChange({ ...field, actor: ship.uuid });
    expect(read(ship, field.path) ?? null, field.after);
  }
  expect(read(base, samples[0].path), samples[0].before);
}

/**
 * A statistic changes once, however often the ship is prepared, and changes back.
 * @param {Scratch} scratch
 */
async function statistics(scratch) {
  const { ship } = scratch;
  const before = read(ship, AFT_LOCK).value;
  await giveRule(scratch, { kind: "stat", paths: [AFT_LOCK], amount: 2, least: null });
  ship.reset();
  expect(read(ship, AFT_LOCK).value, before + 2);
  await removeRule(scratch);
  expect(read(ship, AFT_LOCK).value, before);
}

/**
 * An icon is among the effects that Foundry draws.
 * @param {Scratch} scratch
 */
async function icons({ ship }) {
  for (const shown of [true, false]) {
    expect(await setIcon({ actor: ship.uuid, icon: "boarded", shown }), "applied");
    const drawn = game.release.generation >= 14 ? ship.appliedEffects : ship.temporaryEffects;
    expect(drawn.length, Number(shown));
  }
}

/**
 * A card keeps its id, its die, its audience and its form, and its text is not expanded.
 * @param {Scratch} scratch
 */
async function cards({ posts }) {
  for (const post of posts) await applyChange(post);
  const card = game.messages.get(posts[1].id);
  const button = (await card?.renderHTML())?.querySelector(CARD_BUTTON);
  expect(await removeMessages({ ids: posts.map(({ id }) => id) }), "applied");
  expect([card?.rolls[0]?.total, card?.whisper, button?.textContent], [17, [], "[\u2060[1d4]]"]);
}

/**
 * A crew action takes a bonus, and is reported with its action and variant.
 * @param {Scratch} scratch
 */
async function crewAction(scratch) {
  const traced = await loadAction((await idsInUse()).get(DIVERT) ?? DIVERT);
  if (!traced) throw new Error("Divert is not among the crew actions");
  await giveRule(scratch, { kind: "bonus", amount: 100, replaces: null });
  const [check] = await Promise.all([
    nextCommand(),
    scratch.ship.useStarshipAction(traced.action.id),
  ]);
  expect([check.action, check.variant], [DIVERT, originalVariant(traced, 0)]);
  expect(check.total - check.d20, ENGINEERING_BONUS + 100);
}

/**
 * An attack can be rolled twice and is reported, and its damage dice can be changed.
 * @param {Scratch} scratch
 */
async function weapon(scratch) {
  const item = /** @type {any} */ (scratch.ship.items.getName("Weapon"));

  await giveRule(scratch, { kind: "twice", button: "advantage" });
  const [attack, { roll }] = await Promise.all([
    nextCommand(),
    item.rollAttack({ disableDamageAfterAttack: true }),
  ]);
  expect([attack.weapon, attack.d20], [item.id, Math.max(...roll.dice[0].values)]);
  expect(roll.dice[0].results.length, 2);

  await giveRule(scratch, { kind: "ones", modifier: "onemax" });
  const rolled = new Promise((resolve) => Hooks.once("damageRolled", resolve));
  await item.rollDamage();
  expect(read(await rolled, "roll.total"), MAXIMUM_DAMAGE);
}

/**
 * Damage is reported, with sfrpg's draw from the critical damage table if it makes one.
 * @param {Scratch} scratch
 */
async function damage({ ship }) {
  const onePoint = read(game, "sfrpg.Actor.Damage.SFRPGDamage").createDamage(1, [], true, []);
  // Without this, sfrpg's sum is NaN.
  onePoint.modifier = 0;
  const [report] = await Promise.all([nextCommand(), ship.applyDamage(onePoint)]);
  expect(report.hull_before - report.hull_after, 1);
  expect(report.draws.length, Number(game.settings.get("sfrpg", "autoRollCritEffect")));
}

/**
 * In the order in which they are tried, by their names in the report.
 * @type {Record<string, (scratch: Scratch) => Promise<void>>}
 */
export const ASSUMPTIONS = {
  wrappers,
  tokens,
  tracker,
  fields,
  statistics,
  icons,
  cards,
  crewAction,
  weapon,
  damage,
};
