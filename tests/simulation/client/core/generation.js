import { welcome } from "./connection.js";

export const isV14 = welcome.generation >= 14;

/** The builds that the simulation claims to be. */
export const release = isV14 ? { generation: 14, build: 365 } : { generation: 13, build: 351 };

/** The values of an active effect's `showIcon`, which generation 14 introduced. */
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 };

/** Who sees a roll. Generation 14 renamed the modes, their setting and their creation option. */
export const chatModes = isV14
  ? { key: "messageMode", public: "public", gm: "gm", blind: "blind", self: "self" }
  : { key: "rollMode", public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" };

export const currentChatMode = () => game.settings.get("core", chatModes.key);
