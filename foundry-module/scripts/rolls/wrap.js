/** Wrapping sfrpg's functions, through libWrapper when it is active. */
import { ID, logError, notify, text } from "../common.js";

export const ACTOR = "CONFIG.Actor.documentClass.prototype";
export const ITEM = "CONFIG.Item.documentClass.prototype";

/**
 * The features that are off, because sfrpg lacks something that they wrap.
 * @type {string[]}
 */
export const switchedOff = [];

/**
 * Foundry's `getProperty` is not promised to look inside a class.
 * @param {string} path
 */
function lookUp(path) {
  return path.split(".").reduce((owner, name) => owner?.[name], /** @type {any} */ (globalThis));
}

/**
 * @param {string} path
 * @param {Wrapper} wrapper
 */
function wrap(path, wrapper) {
  if (game.modules.get("lib-wrapper")?.active) {
    libWrapper.register(ID, path, wrapper, "MIXED");
    return;
  }
  const dot = path.lastIndexOf(".");
  const owner = lookUp(path.slice(0, dot));
  const name = path.slice(dot + 1);
  const original = owner[name];
  owner[name] = function (/** @type {unknown[]} */ ...args) {
    return wrapper.call(this, original.bind(this), ...args);
  };
}

/** @param {string} feature */
function switchOff(feature) {
  switchedOff.push(feature);
  Hooks.once("ready", () => {
    if (game.user.isGM) notify("warn", text(`SwitchedOff.${feature}`));
  });
}

/**
 * Install all of a feature's wrappers, or none.
 * @param {string} feature
 * @param {Record<string, Wrapper>} wrappers By the global path of the function to wrap.
 */
export function wrapFeature(feature, wrappers) {
  try {
    const missing = Object.keys(wrappers).find((path) => typeof lookUp(path) !== "function");
    if (missing) throw new Error(`${missing} is missing.`);
    for (const [path, wrapper] of Object.entries(wrappers)) wrap(path, wrapper);
  } catch (error) {
    logError(error);
    switchOff(feature);
  }
}
