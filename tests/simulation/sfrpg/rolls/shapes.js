/** The arguments of `buildRoll`: as released, as in sfrpg's rewrite, and two that are made up. */

import { welcome } from "/client/core/connection.js";

const SHAPES = {
  released: { pack: (...args) => args, unpack: (...args) => args },
  criteria: {
    pack(formula, context, { rollType, mainDie, ...options }) {
      return [formula, context, { rollType, mainDie: mainDie || null }, options];
    },
    unpack: (formula, context, criteria, options) => [
      formula,
      context,
      { ...options, ...criteria },
    ],
  },
  "one-argument": {
    pack: (formula, context, options) => [{ formula, context, options }],
    unpack: ({ formula, context, options }) => [formula, context, options],
  },
  renamed: {
    pack(formula, context, { rollType, mainDie, ...options }) {
      return [formula, context, { ...options, kind: rollType, die: mainDie }];
    },
    unpack(formula, context, { kind, die, ...options }) {
      return [formula, context, { ...options, rollType: kind, mainDie: die }];
    },
  },
};

export const shape = SHAPES[welcome.rollShape];
