/** Applying rules to one of sfrpg's rolls: some before its dialog opens, and some after. */
import { ID } from "../common.js";
import { labelOf } from "./rules.js";

const BUTTONS = { better: "advantage", worse: "disadvantage" };
const ONES_TO_MAXIMUM = "onemax";

/** Foundry has "min2", but no die modifier that turns a 1 into the highest face. */
export function registerDieModifier() {
  // A module that brings its own class of die has usually copied the table.
  Object.assign(CONFIG.Dice.terms.d.MODIFIERS, {
    /** @this {foundry.dice.terms.Die} */
    [ONES_TO_MAXIMUM]() {
      const ones = this.results.filter(({ result }) => result === 1);
      for (const one of ones) Object.assign(one, { count: this.faces, rerolled: true });
    },
  });
}

/** @param {Wire.Rule} rule */
const lineId = (rule) => `${ID}-${rule.id}`;

/** @type {(context: Sfrpg.RollContext) => Sfrpg.Line[]} */
const linesOf = (context) => context.allContexts.additional?.data.modifiers.rolledMods ?? [];

/**
 * sfrpg reads `enabled` once more as its dialog closes, so a line can untick itself.
 * @type {(rule: Wire.Rule, amount: number, holds: RuleTest) => Sfrpg.Line}
 */
function lineFor(rule, amount, holds) {
  let ticked = true;
  const bonus = {
    _id: lineId(rule),
    name: labelOf(rule),
    modifier: String(amount),
    get enabled() {
      return ticked && holds(rule);
    },
    set enabled(value) {
      ticked = value;
    },
  };
  return { bonus };
}

/**
 * Add the rules' lines to `context`, and return the formula and title to use.
 * @param {Wire.Rule[]} rules
 * @param {RuleTest} holds
 * @param {string} formula
 * @param {Sfrpg.RollContext} context
 * @param {string} title
 */
export function beforeDialog(rules, holds, formula, context, title) {
  // Piloting checks and damage rolls come with no list of tick boxes.
  if (!context.allContexts.additional && rules.some(({ change }) => change.kind === "bonus")) {
    const modifiers = { bonus: "n/a", rolledMods: [] };
    context.addContext("additional", { name: "additional" }, { modifiers });
    formula = [formula, "@additional.modifiers.bonus"].filter(Boolean).join(" + ");
  }
  const lines = linesOf(context);
  for (const rule of rules) {
    const { change } = rule;
    const name = labelOf(rule);
    if (change.kind === "bonus") {
      const replaced = lines.findIndex((line) => line.bonus._id === change.replaces);
      lines[replaced < 0 ? lines.length : replaced] = lineFor(rule, change.amount, holds);
    } else if (change.kind === "waive") {
      for (const { bonus } of lines.filter((line) => change.boxes.includes(line.bonus._id))) {
        Object.assign(bonus, { modifier: "0", name: `${bonus.name} (${name})` });
      }
    } else {
      title = `${title} (${name})`;
    }
  }
  return { formula, title };
}

/**
 * Returns the ids of the rules spent.
 * @type {(rules: Wire.Rule[], context: Sfrpg.RollContext, info: Sfrpg.RollInfo) => string[]}
 */
export function afterDialog(rules, context, info) {
  const changes = rules.map((rule) => rule.change);
  const asked = changes.flatMap((change) => (change.kind === "twice" ? BUTTONS[change.keep] : []));
  if (asked.length) {
    const ways = Object.values(BUTTONS).filter((way) => [...asked, info.button].includes(way));
    info.button = ways.length === 1 ? ways[0] : "normal";
  }

  const ones = changes.flatMap((change) => (change.kind === "ones" ? change.become : []));
  const modifier = ones.includes("maximum") ? ONES_TO_MAXIMUM : "min2";
  for (const { formula } of ones.length ? info.rolls : []) {
    formula.finalRoll = formula.finalRoll.replace(/\b\d*d\d+/gi, `$&${modifier}`);
  }

  const unticked = linesOf(context).flatMap(({ bonus }) => (bonus.enabled ? [] : bonus._id));
  return rules.filter((rule) => rule.once && !unticked.includes(lineId(rule))).map(({ id }) => id);
}
