/** Foundry has "min2", but no die modifier that counts a 1 as the highest face. */

/** @this {foundry.dice.terms.Die} */
function countOnesAsMaximum() {
  for (const result of this.results) {
    if (result.result === 1) Object.assign(result, { count: this.faces, rerolled: true });
  }
}

export function registerDieModifier() {
  // The configured class is used, because another module may have brought its own kind of die.
  Object.assign(CONFIG.Dice.terms.d.MODIFIERS, { onemax: countOnesAsMaximum });
}
