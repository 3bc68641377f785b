/**
 * Reading a member that the simulation does not model is an error, so a misspelt or invented call
 * cannot pass as `undefined`. The trap sits at the end of the prototype chain, which leaves
 * identity, private fields and the `in` operator alone.
 */

/** Members that the language, or Playwright, looks for on any object. */
export const PROBED = new Set(["then", "toJSON"]);

/** Log as well as throw, so that a test fails even if the caller swallows the error. */
export function fault(message) {
  const error = new Error(message);
  console.error(error);
  return error;
}

function trap(prototype, describe) {
  return new Proxy(Object.create(prototype), {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBED.has(key)) {
        return Reflect.get(target, key, receiver);
      }
      throw fault(`${describe(receiver)}.${key} is not simulated`);
    },
  });
}

/** Make a plain object strict. Give it `undefined` for members that may really be missing. */
export function strict(name, object) {
  return Object.setPrototypeOf(
    object,
    trap(Object.prototype, () => name),
  );
}

/** Subclasses are strict, in both their instances and their static members. */
export class Strict {}
Object.setPrototypeOf(
  Strict.prototype,
  trap(Object.prototype, (instance) => instance.constructor.name),
);
Object.setPrototypeOf(
  Strict,
  trap(Function.prototype, (subclass) => subclass.name),
);
