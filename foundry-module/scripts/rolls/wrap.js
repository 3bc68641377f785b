import { ID, logError, notify, text } from "../common.js";

export const ACTOR = "CONFIG.Actor.documentClass.prototype";

/** The features that are off, because sfrpg lacks something that they wrap. @type {string[]} */
export const switchedOff = [];

/** Foundry's `getProperty` is not promised to look inside a class. @param {string} path */
const lookUp = (path) =>
  path.split(".").reduce((owner, name) => owner?.[name], /** @type {any} */ (globalThis));

/** @type {(path: string, wrapper: Wrapper) => void} */
function wrap(path, wrapper) {
  if (game.modules.get("lib-wrapper")?.active) {
    return libWrapper.register(ID, path, wrapper, "MIXED");
  }
  const dot = path.lastIndexOf(".");
  const [owner, name] = [lookUp(path.slice(0, dot)), path.slice(dot + 1)];
  const original = owner[name];
  owner[name] = function (/** @type {unknown[]} */ ...args) {
    return wrapper.call(this, original.bind(this), ...args);
  };
}

/**
 * Install all of a feature's wrappers, or none.
 * @type {(feature: string, wrappers: Record<string, Wrapper>) => void}
 */
export function wrapFeature(feature, wrappers) {
  try {
    const missing = Object.keys(wrappers).find((path) => typeof lookUp(path) !== "function");
    if (missing) throw new Error(`${missing} is missing.`);
    for (const [path, wrapper] of Object.entries(wrappers)) wrap(path, wrapper);
  } catch (error) {
    logError(error);
    switchedOff.push(feature);
    Hooks.once("ready", () => game.user.isGM && notify("warn", text(`SwitchedOff.${feature}`)));
  }
}
