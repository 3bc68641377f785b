import { Strict } from "../strict.js";

/** The faces that the next dice on this client will show. When it is empty, they are random. */
export const loadedDice = [];

function rollFace(faces) {
  if (faces === 0) return 0; // sfrpg works out a DC by "rolling" 1d0.
  const face = loadedDice.shift() ?? 1 + Math.floor(Math.random() * faces);
  if (face > faces) throw new Error(`A d${faces} cannot show the queued ${face}`);
  return face;
}

export class RollTerm extends Strict {
  /** The fields that survive a trip through JSON. */
  static SERIALIZE_ATTRIBUTES = [];

  static fromData({ class: name, evaluated = true, ...data }) {
    if (!Object.hasOwn(TERMS, name)) throw new Error(`There is no roll term called ${name}`);
    return Object.assign(new TERMS[name](data), { _evaluated: evaluated });
  }

  constructor({ options = {} } = {}) {
    super();
    this.options = options;
    this._evaluated = false;
  }

  get flavor() {
    return this.options.flavor ?? "";
  }

  get formula() {
    return this.flavor ? `${this.expression}[${this.flavor}]` : this.expression;
  }

  get dice() {
    return [];
  }

  get isDeterministic() {
    return this.dice.length === 0;
  }

  evaluate() {
    if (this._evaluated) throw new Error(`The term ${this.formula} has already been evaluated`);
    this._evaluated = true;
    return this;
  }

  toJSON() {
    const fields = this.constructor.SERIALIZE_ATTRIBUTES.map((key) => [key, this[key]]);
    const { options, _evaluated: evaluated } = this;
    return { class: this.constructor.name, options, evaluated, ...Object.fromEntries(fields) };
  }
}

export class NumericTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number"];

  constructor({ number, options }) {
    super({ options });
    this.number = Number(number);
  }

  get expression() {
    return String(this.number);
  }

  get total() {
    return this.number;
  }
}

export class OperatorTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["operator"];

  constructor({ operator, options }) {
    super({ options });
    this.operator = operator;
    this._evaluated = true;
  }

  get expression() {
    return ` ${this.operator} `;
  }

  get total() {
    return this.expression;
  }
}

export class Die extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["number", "faces", "modifiers", "results"];

  /** The name of a method, or a function called on the die. Packages add their own. */
  static MODIFIERS = { kh: "keep", kl: "keep", min: "minimum" };

  constructor({ number = 1, faces = 6, modifiers = [], results = [], options }) {
    super({ options });
    Object.assign(this, { number, faces, modifiers, results });
    this._evaluated = results.length > 0;
  }

  get expression() {
    return `${this.number}d${this.faces}${this.modifiers.join("")}`;
  }

  get dice() {
    return [this];
  }

  get values() {
    return this.results.filter(({ active }) => active).map(({ result }) => result);
  }

  get total() {
    if (!this._evaluated) return undefined;
    const kept = this.results.filter(({ active }) => active);
    return kept.reduce((sum, { result, count }) => sum + (count ?? result), 0);
  }

  evaluate() {
    super.evaluate();
    const roll = () => ({ result: rollFace(this.faces), active: true });
    this.results = Array.from({ length: this.number }, roll);
    // Foundry drops a modifier that it does not know, without complaint.
    this.modifiers = this.modifiers.filter((modifier) => {
      const handler = Die.MODIFIERS[/[a-z]+/i.exec(modifier)[0].toLowerCase()];
      const method = typeof handler === "string" ? this[handler] : handler;
      return method && method.call(this, modifier) !== false;
    });
    return this;
  }

  keep(modifier) {
    const direction = modifier.startsWith("kl") ? 1 : -1;
    const ranked = this.results.toSorted((a, b) => direction * (a.result - b.result));
    for (const result of ranked.slice(Number(modifier.slice(2)) || 1)) {
      Object.assign(result, { active: false, discarded: true });
    }
  }

  minimum(modifier) {
    const count = Number(modifier.slice("min".length));
    for (const result of this.results) {
      if (result.result < count) Object.assign(result, { count, rerolled: true });
    }
  }
}

/** A term that holds rolls of its own. */
class GroupTerm extends RollTerm {
  static SERIALIZE_ATTRIBUTES = ["rolls"];

  constructor({ rolls, options }) {
    super({ options });
    this.rolls = rolls.map((roll) => ("class" in roll ? Roll.fromData(roll) : roll));
  }

  get dice() {
    return this.rolls.flatMap((roll) => roll.dice);
  }

  get inner() {
    return this.rolls.map((roll) => roll.formula).join(", ");
  }

  get total() {
    return this._evaluated ? this.combine(this.rolls.map((roll) => roll.total)) : undefined;
  }

  combine(totals) {
    return totals.reduce((sum, total) => sum + total);
  }

  evaluate() {
    for (const roll of this.rolls) roll._evaluate();
    return super.evaluate();
  }
}

export class ParentheticalTerm extends GroupTerm {
  get expression() {
    return `(${this.inner})`;
  }
}

export class PoolTerm extends GroupTerm {
  get expression() {
    return `{${this.inner}}`;
  }
}

export class FunctionTerm extends GroupTerm {
  static SERIALIZE_ATTRIBUTES = ["fn", "rolls"];

  constructor({ fn, ...group }) {
    super(group);
    this.fn = fn;
  }

  get expression() {
    return `${this.fn}(${this.inner})`;
  }

  combine(totals) {
    return CONFIG.Dice.rolls[0].MATH_PROXY[this.fn](...totals);
  }
}

export const TERMS = { Die, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, PoolTerm };
