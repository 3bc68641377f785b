/** Tries the module's assumptions about Foundry and sfrpg on two scratch ships. */
import { postCard, removeCard, twinId } from "../apply/cards.js";
import { applyChange } from "../apply/changes.js";
import { setMarks } from "../apply/marks.js";
import { ID, logError, paragraph, read, same, text } from "../common.js";
import { rehearsed } from "../link/outbox.js";
import { position } from "../link/snapshot.js";
import { status } from "../link/status.js";
import { loadAction, OPEN_ACTIONS } from "../rolls/checks.js";
import { switchedOff } from "../rolls/wrap.js";
import { findActor } from "../ships.js";
import { ask } from "../ui/dialogs.js";

const DIVERT = "RKHIOu4uCqrEcFoC";
const ENGINES = "system.attributes.systems.engines.value";
const PATIENCE_MS = 10_000;

/** @type {(found: unknown, expected: unknown) => void} */
function expect(found, expected) {
  if (!same(found, expected)) throw new Error(JSON.stringify({ found, expected }));
}

/** Give a ship one rule for each change. @type {(ship: Actor, changes: Wire.Rule["change"][], icons?: Wire.SetMarks["icons"]) => Promise<void>} */
function mark(ship, changes, icons = []) {
  const ending = { combat: null, tick: null, time: null };
  const scope = {
    rolls: ["attack", "damage", "role:engineer"],
    phases: null,
    target: null,
    weapon: null,
  };
  const shared = { label: text("SelfCheck.Title"), strength: 1, once: false, incoming: false };
  const rules = changes.map((change, n) => ({
    id: `${n}`,
    group: `${n}`,
    change,
    ending,
    ...scope,
    ...shared,
  }));
  return setMarks({ ship: ship.uuid, icons, rules, leftovers: [] });
}

/** The next command that a scratch ship would have sent. @returns {Promise<any>} */
const nextCommand = () => new Promise((resolve) => (rehearsed.listener = resolve));

/** @type {Record<string, (scratch: Scratch) => Promise<void>>} */
const CHECKS = {
  async wrappers() {
    expect(switchedOff, []);
    for (const id of OPEN_ACTIONS) expect((await loadAction(id))?.id, id);
  },
  async tokens({ ship, base, token }) {
    expect([findActor(ship.uuid) === ship, ship.uuid === base.uuid], [true, false]);
    expect(position(token)?.hexes.length, 1);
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
    await mark(ship, [{ kind: "stat", stat: "tl", amount: 2 }], ["boarded"]);
    ship.reset();
    const drawn = game.release.generation >= 14 ? ship.appliedEffects : ship.temporaryEffects;
    expect([lock(), drawn.length], [before + 2, 1]);
    await mark(ship, []);
    expect([lock(), ship.effects.size], [before, 0]);
  },
  async cards() {
    const id = foundry.utils.randomID();
    const html = `<form id="a"><input name="b" required><button data-command="{}">[[1d4]]</button></form>`;
    await postCard({
      kind: "post_card",
      id,
      html,
      gm_html: `${html}GM`,
      whisper: null,
      die: { faces: 20, result: 17 },
    });
    const card = game.messages.get(id);
    const shown = (await card?.renderHTML())?.querySelector(
      "form#a:has([name=b]:required, [data-command])",
    );
    expect(
      [card?.rolls[0]?.total, card?.whisper, shown?.parentElement?.textContent],
      [17, [], "[[1d4]]GM"],
    );
    await removeCard({ id });
    expect([game.messages.has(id), game.messages.has(twinId(id))], [false, false]);
  },
  async crewAction({ ship }) {
    await mark(ship, [{ kind: "bonus", amount: 100, replaces: null }]);
    const [check] = await Promise.all([nextCommand(), ship.useStarshipAction(DIVERT)]);
    expect([check.action, check.variant, check.total - check.d20], [DIVERT, 0, 105]);
  },
  async weapon({ ship }) {
    await mark(ship, [{ kind: "twice", keep: "better" }]);
    const weapon = /** @type {any} */ (ship.items.getName("Weapon"));
    const [attack, { roll }] = await Promise.all([nextCommand(), weapon.rollAttack()]);
    expect([attack.weapon, attack.d20], [weapon.id, Math.max(...roll.dice[0].values)]);
    expect(roll.dice[0].results.length, 2);
    await mark(ship, [{ kind: "ones", become: "maximum" }]);
    const rolled = new Promise((resolve) => Hooks.once("damageRolled", resolve));
    await weapon.rollDamage();
    expect(read(await rolled, "roll.total"), 40);
  },
  async damage({ ship }) {
    const damage = read(game, "sfrpg.Actor.Damage.SFRPGDamage").createDamage(1, [], true, []);
    const [blow] = await Promise.all([
      nextCommand(),
      ship.applyDamage(Object.assign(damage, { modifier: 0 })),
    ]);
    const draws = Number(game.settings.get("sfrpg", "autoRollCritEffect"));
    expect([blow.hull_before - blow.hull_after, blow.draws.length], [1, draws]);
  },
};

/** Each document goes into `made` at once, to be deleted whatever fails. @type {(made: {delete(): unknown}[]) => Promise<Scratch>} */
async function buildScratch(made) {
  const shared = { name: text("SelfCheck.Title"), flags: { [ID]: { scratch: true } } };
  const blueprint = await foundry.utils.fetchJsonWithTimeout(
    `modules/${ID}/data/scratch-ship.json`,
  );
  const base = await Actor.create({ .../** @type {any} */ (blueprint), ...shared });
  if (base) made.push(base);
  const grid = { type: CONST.GRID_TYPES.HEXODDR };
  const tokens = [{ ...shared, actorId: base?.id, actorLink: false }];
  const scene = await Scene.create({ ...shared, grid, tokens, active: false, navigation: false });
  if (scene) made.unshift(scene);
  const token = scene?.tokens.contents[0];
  return /** @type {Scratch} */ ({ base, token, ship: token?.actor });
}

/** @type {(name: string, check: () => Promise<unknown>) => Promise<string>} */
async function verdict(name, check) {
  const late = new Promise((_, reject) => setTimeout(reject, PATIENCE_MS, "no answer"));
  const failed = (/** @type {unknown} */ error) => `FAIL ${name}: ${error}`;
  return Promise.race([check(), late]).then(() => `ok   ${name}`, failed);
}

export async function selfCheck() {
  const lines = [
    `${ID} ${game.modules.get(ID).version}, Foundry ${game.version}, sfrpg ${game.system.version}`,
    `${navigator.userAgent}, ${location.protocol} page, link ${status().state}`,
    `Modules: ${game.modules.filter((module) => module.active).map((module) => module.id)}`,
  ];
  /** @type {{delete(): unknown}[]} */
  const made = [];
  /** @type {(dialog: unknown, html: ArrayLike<HTMLElement>) => void} */
  const confirm = (_dialog, html) => html[0].querySelector("button")?.click();
  /** @type {(message: ChatMessage) => unknown} */
  const collect = (message) =>
    message.isAuthor && !message.getFlag(ID, "part") && made.unshift(message);
  const hooks = Object.entries({
    renderRollDialog: confirm,
    renderChoiceDialog: confirm,
    createChatMessage: collect,
  });
  for (const [hook, listener] of hooks) Hooks.on(/** @type {any} */ (hook), listener);
  try {
    const scratch = await buildScratch(made);
    for (const [name, check] of Object.entries(CHECKS))
      lines.push(await verdict(name, () => check(scratch)));
    await mark(scratch.ship, []);
  } catch (error) {
    lines.push(`FAIL scratch ships: ${error}`);
  }
  for (const [hook, listener] of hooks) Hooks.off(/** @type {any} */ (hook), listener);
  for (const document of made) await Promise.resolve(document.delete()).catch(logError);

  const report = `<pre class="${ID}-report">${foundry.utils.escapeHTML(lines.join("\n"))}</pre>`;
  const close = { action: "close", label: text("SelfCheck.Close") };
  await ask("SelfCheck", paragraph(text("SelfCheck.Report")) + report, [close]);
}
