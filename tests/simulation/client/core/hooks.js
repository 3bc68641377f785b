import { strict } from "./strict.js";

/** @type {{hook: string, id: number, fn: Function, once: boolean}[]} */
let listeners = [];
let lastId = 0;

function run(listener, args) {
  if (listener.once) Hooks.off(listener.hook, listener.id);
  try {
    return listener.fn(...args);
  } catch (error) {
    // One package's error does not stop the others.
    console.error(`Error in a listener for the ${listener.hook} hook`, error);
  }
}

const listenersTo = (hook) => listeners.filter((listener) => listener.hook === hook);

export const Hooks = strict("Hooks", {
  on(hook, fn, { once = false } = {}) {
    listeners.push({ hook, id: ++lastId, fn, once });
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, fnOrId) {
    listeners = listeners.filter(
      (each) => each.hook !== hook || (each.fn !== fnOrId && each.id !== fnOrId),
    );
  },
  /** Stops at, and reports, the first listener that returns false. */
  call: (hook, ...args) => listenersTo(hook).every((listener) => run(listener, args) !== false),
  callAll(hook, ...args) {
    for (const listener of listenersTo(hook)) run(listener, args);
    return true;
  },
});
