import {
  Die,
  FunctionTerm,
  NumericTerm,
  OperatorTerm,
  ParentheticalTerm,
  PoolTerm,
} from "./terms.js";

/**
 * Read a formula into a flat list of terms. As in Foundry, a run of signs collapses into one, and
 * a formula may not end on an operator.
 * @param {string} formula
 * @param {(terms: object[]) => object} toRoll makes the roll for what is inside brackets
 */
export function parse(formula, toRoll) {
  let rest = formula.trim();

  function take(pattern) {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  }

  function fail() {
    throw new Error(`Cannot parse the formula "${formula}" at "${rest}"`);
  }

  function sign() {
    const run = take(/^[+-][+\-\s]*/)?.[0];
    return run && (run.split("-").length % 2 ? "+" : "-");
  }

  function rollsUntil(closer) {
    const rolls = [];
    do rolls.push(toRoll(expression()));
    while (take(/^,/));
    return take(closer) ? rolls : fail();
  }

  /** The faces may be an expression, as those of an envoy's expertise die are. */
  function die() {
    const match = take(/^(\d*)d(?:\(|(\d+)([a-z][^\s(){}[\]+\-*/,]*)?)/i);
    if (!match) return null;
    const [, number, faces, modifiers = ""] = match;
    return new Die({
      number: Number(number || 1),
      faces: faces ? Number(faces) : rollsUntil(/^\)/)[0].evaluateSync().total,
      modifiers: modifiers.match(/[a-z]+[^a-z]*/gi) ?? [],
    });
  }

  function operand() {
    const number = take(/^\d+(\.\d+)?/);
    if (number) return new NumericTerm({ number: number[0] });
    const call = take(/^(\w+)\(/);
    if (call) return new FunctionTerm({ fn: call[1], rolls: rollsUntil(/^\)/) });
    if (take(/^\(/)) return new ParentheticalTerm({ rolls: rollsUntil(/^\)/) });
    return take(/^\{/) ? new PoolTerm({ rolls: rollsUntil(/^\}/) }) : fail();
  }

  function signedOperand() {
    const isNegative = sign() === "-";
    const term = die() ?? operand();
    const flavor = take(/^\[([^\]]*)\]/);
    if (flavor) term.options.flavor = flavor[1];
    if (!isNegative) return [term];
    if (term instanceof NumericTerm) return [Object.assign(term, { number: -term.number })];
    return [new NumericTerm({ number: -1 }), new OperatorTerm({ operator: "*" }), term];
  }

  function expression() {
    const terms = signedOperand();
    for (;;) {
      const operator = sign() ?? take(/^[*/]/)?.[0];
      if (!operator) return terms;
      terms.push(new OperatorTerm({ operator }), ...signedOperand());
    }
  }

  const terms = expression();
  return rest ? fail() : terms;
}
