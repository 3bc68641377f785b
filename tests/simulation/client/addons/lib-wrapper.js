/** A stand-in for libWrapper: the same calls and the same rules, without its priorities. */

import { fault, strict } from "../core/strict.js";

const registered = new Set();

function register(packageId, target, wrapper, type = "MIXED") {
  if (!game.modules.get(packageId)?.active) throw fault(`${packageId} is not an active package`);
  if (registered.has(`${packageId} ${target}`)) throw fault(`${packageId} already wraps ${target}`);
  registered.add(`${packageId} ${target}`);

  const [, path, name] = /^(.+)\.(\w+)$/.exec(target);
  const owner = foundry.utils.getProperty(globalThis, path);
  const original = owner?.[name];
  if (typeof original !== "function") throw new Error(`libWrapper cannot find ${target}`);

  owner[name] = function (...args) {
    if (type === "OVERRIDE") return wrapper.apply(this, args);
    let chained = false;
    const next = (...passed) => {
      chained = true;
      return original.apply(this, passed);
    };
    const check = (result) => {
      if (type === "WRAPPER" && !chained) throw fault(`The wrapper of ${target} did not chain`);
      return result;
    };
    const result = wrapper.call(this, next, ...args);
    return result instanceof Promise ? result.then(check) : check(result);
  };
}

globalThis.libWrapper = strict("libWrapper", {
  register,
  is_fallback: false,
  WRAPPER: "WRAPPER",
  MIXED: "MIXED",
  OVERRIDE: "OVERRIDE",
});
