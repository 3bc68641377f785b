import { Collection } from "./collection.js";
import { Document } from "./documents/document.js";
import { strict } from "./strict.js";
import { deepClone } from "./utils.js";

/** A world setting is a document, which every player receives. */
export class Setting extends Document {
  static documentName = "Setting";

  _onCreate(_data, options, userId) {
    announce(this.key, options, userId);
  }

  _onUpdate(_changed, options, userId) {
    announce(this.key, options, userId);
  }
}

export const worldSettings = new Collection();
const storedInWorld = (id) => worldSettings.find((setting) => setting.key === id);

function registered(id) {
  const config = settings.settings.get(id);
  if (!config) throw new Error(`"${id}" is not a registered game setting`);
  return config;
}

function announce(id, options, userId) {
  const config = settings.settings.get(id);
  config?.onChange?.(settings.get(config.namespace, config.key), options, userId);
}

export const settings = strict("game.settings", {
  settings: new Map(),
  menus: new Map(),

  register(namespace, key, config) {
    const id = `${namespace}.${key}`;
    if (config.scope === "user") throw new Error("Settings of user scope are not simulated");
    settings.settings.set(id, { scope: "client", default: null, ...config, namespace, key, id });
  },

  registerMenu(namespace, key, config) {
    if (!(config.type?.prototype instanceof foundry.applications.api.ApplicationV2)) {
      throw new Error("A settings menu's type must be a subclass of ApplicationV2");
    }
    settings.menus.set(`${namespace}.${key}`, { ...config, namespace, key });
  },

  get(namespace, key) {
    const { id, scope, type, default: initial } = registered(`${namespace}.${key}`);
    const json = scope === "client" ? localStorage.getItem(id) : storedInWorld(id)?.value;
    if (!json) return deepClone(initial);
    const value = JSON.parse(json);
    return [String, Number, Boolean].includes(type) && value !== null ? type(value) : value;
  },

  async set(namespace, key, value) {
    const { id, scope } = registered(`${namespace}.${key}`);
    const json = JSON.stringify(value);
    if (scope === "client") {
      // Other tabs share the storage, but are not told of the change.
      if (localStorage.getItem(id) === json) return value;
      localStorage.setItem(id, json);
      announce(id, {}, game.userId);
    } else if (!game.ready) {
      throw new Error("A world setting cannot be set before the game is ready");
    } else {
      await (storedInWorld(id)?.update({ value: json }) ??
        Setting.create({ key: id, value: json }));
    }
    return value;
  },
});
