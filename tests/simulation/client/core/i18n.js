import { fault, strict } from "./strict.js";
import { fetchJsonWithTimeout, getProperty, mergeObject } from "./utils.js";

const translations = {};

export async function loadTranslations(url) {
  mergeObject(translations, await fetchJsonWithTimeout(url));
}

export const i18n = strict("game.i18n", {
  lang: "en",
  translations,
  has: (key) => typeof getProperty(translations, key) === "string",

  /** Foundry shows a missing key as it is. Here, one in a package's own namespace is a fault. */
  localize(key) {
    if (i18n.has(key)) return getProperty(translations, key);
    const namespace = /^([\w-]+)\.\S+$/.exec(key)?.[1];
    if (namespace in translations) throw fault(`There is no translation for ${key}`);
    return key;
  },

  format: (key, data = {}) => i18n.localize(key).replace(/\{([^}]+)\}/g, (_, name) => data[name]),
});
