import { settle } from "./core/connection.js";
import { loadedDice } from "./core/dice/terms.js";
import { setConnected } from "./core/game.js";
import { CompendiumCollection } from "./core/packs.js";
import { notificationLog } from "./ui/notifications.js";

/** What tests, and a person at the console, reach as `simulation`. Foundry has none of it. */
export const handle = {
  dice: loadedDice,
  notifications: notificationLog,
  setConnected,

  async settle() {
    await settle();
    await ui.chat.idle();
  },

  token(name) {
    const token = canvas.scene.tokens.getName(name);
    if (!token) throw new Error(`There is no token named ${name}`);
    return token;
  },

  /** The actor of the token with this name, or else the world actor. A UUID names either. */
  actor(name) {
    if (name.startsWith("Actor.")) return fromUuidSync(name);
    return canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name);
  },

  /** Give this tab a compendium of items, as if the GM had made it. */
  addPack(id, sources) {
    game.packs.set(id, new CompendiumCollection(id, "Item", sources));
  },
};
