import { Collection } from "../collection.js";
import { onMessage, welcome } from "../connection.js";
import { CONST } from "../constants.js";
import { Hooks } from "../hooks.js";
import { Document } from "./document.js";

class UserTargets extends Set {
  get ids() {
    return [...this].map((token) => token.id);
  }
}

export class User extends Document {
  static documentName = "User";

  static defaults() {
    return { character: null };
  }

  active = welcome.activeUserIds.includes(this.id);
  targets = new UserTargets();

  /** True of assistants too. */
  get isGM() {
    return this.role >= CONST.USER_ROLES.ASSISTANT;
  }

  get isSelf() {
    return this.id === game.userId;
  }

  /** Everyone who is connected looks at the active scene. */
  get viewedScene() {
    return this.active ? (canvas.scene?.id ?? null) : null;
  }

  /** True in every tab that this user has open. */
  get isActiveGM() {
    return game.users.activeGM === this;
  }
}

export class Users extends Collection {
  get current() {
    return game.user;
  }

  get players() {
    return this.filter((user) => !user.isGM);
  }

  get activeGM() {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(test) {
    return this.filter(test).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

onMessage("presence", ({ userId, active }) => {
  const user = game.users.get(userId);
  user.active = active;
  Hooks.callAll("userConnected", user, active);
});
