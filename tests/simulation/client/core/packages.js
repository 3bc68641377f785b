/** Load the game system and the modules from their manifests. */

import { element } from "./html.js";
import { loadTranslations } from "./i18n.js";
import { CompendiumCollection } from "./packs.js";
import { strict } from "./strict.js";
import { isNewerVersion } from "./utils.js";

const loaded = [];

function checkCompatibility({ id, compatibility: { minimum, maximum } = {} }) {
  const tooOld = minimum && isNewerVersion(minimum, game.version);
  const tooNew = maximum && game.release.generation > Number.parseInt(maximum, 10);
  if (tooOld || tooNew) throw new Error(`${id} cannot be enabled in Foundry ${game.version}`);
}

/** Runs the package's scripts, and returns its entry for `game.system` or `game.modules`. */
export async function loadPackage(root, manifest) {
  checkCompatibility(manifest);
  loaded.push({ root, manifest });
  for (const style of manifest.styles ?? []) {
    const href = `${root}/${style.src ?? style}`;
    document.head.append(element("link", { rel: "stylesheet", href }));
  }
  for (const script of manifest.esmodules ?? []) await import(`${root}/${script}`);
  return strict(manifest.id, { ...manifest, active: true, api: undefined });
}

export async function loadLanguages() {
  for (const { root, manifest } of loaded) {
    const english = manifest.languages?.filter(({ lang }) => lang === "en") ?? [];
    for (const { path } of english) await loadTranslations(`${root}/${path}`);
  }
}

/** A simulated pack is a script whose default export lists its documents. */
export async function loadPacks() {
  for (const { root, manifest } of loaded) {
    for (const { name, type, path } of manifest.packs ?? []) {
      const id = `${manifest.id}.${name}`;
      const { default: sources } = await import(`${root}/${path}`);
      game.packs.set(id, new CompendiumCollection(id, type, sources));
    }
  }
}
