import { welcome } from "../connection.js";
import { Roll } from "../dice/roll.js";
import { chatModes, currentChatMode, isV14 } from "../generation.js";
import { Actor } from "./actor.js";
import { Document } from "./document.js";
import { renderMessage } from "./message-html.js";

function applyMode(data, mode) {
  const gms = ChatMessage.getWhisperRecipients("GM").map((user) => user.id);
  const recipients = {
    [chatModes.public]: [],
    [chatModes.gm]: data.whisper?.length ? data.whisper : gms,
    [chatModes.blind]: data.whisper?.length ? data.whisper : gms,
    [chatModes.self]: [game.userId],
  }[mode];
  if (!recipients) throw new Error(`"${mode}" is not a ${chatModes.key} in this generation`);
  return Object.assign(data, { whisper: recipients, blind: mode === chatModes.blind });
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defaults() {
    return {
      author: game.userId,
      timestamp: Date.now(),
      speaker: { scene: null, actor: null, token: null },
      content: "",
      flavor: "",
      whisper: [],
      blind: false,
      rolls: [],
      sound: null,
      style: 0,
    };
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) =>
      name.toUpperCase() === "GM" ? user.isGM : user.name === name,
    );
  }

  /** Given no real actor or token, this falls back on whichever token is selected. */
  static getSpeaker({ actor, token, alias } = {}) {
    const isActor = actor instanceof Actor;
    const found = token ?? (isActor ? actor.getActiveTokens()[0] : canvas.tokens.controlled[0]);
    const speaking = found?.actor ?? (isActor ? actor : null);
    return {
      scene: canvas.scene?.id ?? null,
      actor: speaking?.id ?? null,
      token: found?.id ?? null,
      alias: alias ?? (found ?? speaking ?? game.user).name,
    };
  }

  /** Rolls are stored as JSON text, and recipients as ids. */
  _load(data) {
    const rolls = (data.rolls ?? []).map((roll) =>
      typeof roll === "string" ? roll : JSON.stringify(roll),
    );
    const whisper = (data.whisper ?? []).map((user) => (typeof user === "string" ? user : user.id));
    super._load({ ...data, rolls, whisper });
  }

  prepareDerivedData() {
    this.author = game.users.get(this._source.author);
    this.rolls = this._source.rolls.map((json) => Roll.fromJSON(json));
  }

  get alias() {
    return this.speaker.alias ?? this.author.name;
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a roll was made, even when it was whispered. */
  get visible() {
    return this.isRoll || this.isContentVisible;
  }

  get isContentVisible() {
    if (!this.whisper.length || this.whisper.includes(game.userId)) return true;
    return this.isAuthor && !(this.isRoll && this.blind);
  }

  renderHTML() {
    return renderMessage(this);
  }

  _cleanChanges({ rolls = [] }) {
    if (rolls.some((roll) => typeof roll === "string" && !JSON.parse(roll).evaluated)) {
      throw new Error("the rolls of a message must be evaluated");
    }
  }

  async _preCreate(_data, options) {
    // An inline roll is made now, so the stored content no longer has its brackets.
    const content = this.content.replace(/\[\[([^/].*?)\]\]/g, '<a class="inline-roll">$1</a>');
    this.updateSource({ content });
    const followsMode = welcome.rollsFollowChatMode && this.isRoll && !this.whisper.length;
    const mode = options[chatModes.key] ?? (followsMode ? currentChatMode() : null);
    if (mode) this.updateSource(applyMode({ whisper: this.whisper }, mode));
  }
}

ChatMessage[isV14 ? "applyMode" : "applyRollMode"] = applyMode;
