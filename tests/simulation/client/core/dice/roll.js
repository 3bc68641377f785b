// biome-ignore-all lint/complexity/noThisInStatic: subclasses inherit the static methods

import { escapeHTML } from "../html.js";
import { Strict } from "../strict.js";
import { deepClone, getProperty } from "../utils.js";
import { parse } from "./parser.js";
import { OperatorTerm, RollTerm } from "./terms.js";

const isOperator = (term) => term instanceof OperatorTerm;

function totalOf(terms) {
  const summands = [terms[0].total];
  for (let index = 1; index < terms.length; index += 2) {
    const [{ operator }, { total }] = terms.slice(index);
    if (operator === "*") summands.push(summands.pop() * total);
    else if (operator === "/") summands.push(summands.pop() / total);
    else summands.push(operator === "-" ? -total : total);
  }
  return summands.reduce((sum, summand) => sum + summand);
}

export class Roll extends Strict {
  static MATH_PROXY = Math;

  /** Makes the game system's kind of roll, where `new Roll` makes a plain one. */
  static create(formula, data, options) {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static replaceFormulaData(formula, data, { missing } = {}) {
    return formula.replace(
      /@([\w.-]+)/g,
      (found, path) => getProperty(data, path) ?? missing ?? found,
    );
  }

  static parse(formula, data) {
    if (!formula) return [];
    const replaced = this.replaceFormulaData(formula, data, { missing: 0 });
    return parse(replaced, (terms) => Roll.fromTerms(terms));
  }

  static getFormula(terms) {
    return terms.map((term) => term.formula).join("");
  }

  static fromTerms(terms, options = {}) {
    const states = new Set(
      terms.filter((term) => !isOperator(term)).map((term) => term._evaluated),
    );
    if (states.size > 1) throw new Error("A roll's terms must be all evaluated, or none of them");
    const roll = Object.assign(new this("", {}, options), { terms });
    return states.has(true) ? roll._evaluate() : roll;
  }

  /** The total is taken on trust. */
  static fromData(data) {
    const {
      class: name = "Roll",
      formula,
      options,
      terms,
      total,
      evaluated = true,
    } = deepClone(data);
    const rollClass = CONFIG.Dice.rolls.find((each) => each.name === name);
    if (!rollClass) throw new Error(`There is no kind of roll called ${name}`);
    const roll = new rollClass(formula, {}, options);
    roll.terms = terms.map((term) => RollTerm.fromData(term));
    return evaluated ? Object.assign(roll, { _total: total, _evaluated: true }) : roll;
  }

  static fromJSON(json) {
    return Roll.fromData(JSON.parse(json));
  }

  constructor(formula = "", data = {}, options = {}) {
    super();
    if (typeof formula !== "string") throw new Error("A roll's formula must be a string");
    Object.assign(this, { data, options, _total: undefined, _evaluated: false });
    this.terms = this.constructor.parse(formula, data);
  }

  get formula() {
    return Roll.getFormula(this.terms);
  }

  get total() {
    return this._total;
  }

  get dice() {
    return this.terms.flatMap((term) => term.dice);
  }

  get isDeterministic() {
    return this.dice.length === 0;
  }

  async evaluate() {
    return this._evaluate();
  }

  evaluateSync({ strict = true } = {}) {
    if (strict && !this.isDeterministic) throw new Error("Dice cannot be rolled synchronously");
    return this._evaluate();
  }

  _evaluate() {
    if (this._evaluated) throw new Error(`The roll ${this.formula} has already been evaluated`);
    for (const term of this.terms) if (!term._evaluated) term.evaluate();
    this._total = this.terms.length ? totalOf(this.terms) : 0;
    this._evaluated = true;
    return this;
  }

  async getTooltip() {
    const faces = this.dice.flatMap(({ faces, results }) =>
      results.map(({ result }) => `<li class="roll die d${faces}">${result}</li>`),
    );
    return `<section class="tooltip-part"><ol class="dice-rolls">${faces.join("")}</ol></section>`;
  }

  async render({ isPrivate = false } = {}) {
    return `<div class="dice-roll" data-action="expandRoll"><div class="dice-result">
      <div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>
      <div class="dice-tooltip">${isPrivate ? "" : await this.getTooltip()}</div>
      <h4 class="dice-total">${isPrivate ? "?" : this.total}</h4>
    </div></div>`;
  }

  toJSON() {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
