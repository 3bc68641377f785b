/**
 * The shapes of `RollTree.buildRoll`. sfrpg 0.30 calls it with `(formula, context, options)`. Its
 * rewrite calls it with `(formula, context, rollCriteria, options)`, and moves `rollType` and
 * `mainDie` into the criteria.
 */

/**
 * @param {unknown} value
 * @returns {boolean}
 */
function isObject(value) {
  return typeof value === "object" && value !== null;
}

/**
 * @param {any[]} args
 * @returns {BuildCall | null} Null for a shape that is neither of the two.
 */
export function readBuildCall(args) {
  const [formula, context, third, fourth] = args;
  if (!isObject(context) || !("allContexts" in context)) return null;

  const hasCriteria = isObject(fourth);
  const place = hasCriteria ? 3 : 2;
  const options = args[place] ?? {};
  const { rollType, mainDie } = (hasCriteria ? third : options) ?? {};
  return {
    formula,
    context,
    options: { ...options, rollType, mainDie },
    argumentsWith(newFormula, title) {
      return Object.assign([...args], { 0: newFormula, [place]: { ...options, title } });
    },
  };
}

/**
 * Whether `buildRoll` gave back what both versions do.
 * @param {any} info
 * @returns {info is Sfrpg.RollInfo}
 */
export function isRollInfo(info) {
  return (
    typeof info?.button === "string" && (info.button === "cancel" || Array.isArray(info.rolls))
  );
}
