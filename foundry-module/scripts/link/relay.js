/** Messages between the browsers in one world, over Foundry's own socket. */
import { attempt, ID } from "../common.js";

const CHANNEL = `module.${ID}`;
/** Every other type of message is believed only from a GM. */
const OPEN_TO_PLAYERS = ["command", "resent", "view", "whoIsWriting"];

/** @type {{type: string, listener: (body: any, sender: User) => void}[]} */
const listeners = [];

/**
 * @template {keyof Relayed} T
 * @param {T} type
 * @param {(body: Relayed[T], sender: User) => void} listener
 */
export function hear(type, listener) {
  listeners.push({ type, listener });
}

/**
 * Tell every tab, this one included.
 * @template {keyof Relayed} T
 * @param {T} type
 * @param {Relayed[T]} body
 */
export function tell(type, body) {
  game.socket.emit(CHANNEL, { type, body });
  deliver({ type, body }, game.user.id);
}

/**
 * @param {{type: string, body: unknown}} message
 * @param {string} senderId Foundry's server supplies it, so a sender cannot forge it.
 */
function deliver(message, senderId) {
  const sender = game.users.get(senderId);
  if (!sender) return;
  if (!sender.isGM && !OPEN_TO_PLAYERS.includes(message?.type)) return;
  for (const { type, listener } of listeners) {
    if (type === message?.type) attempt(() => listener(message.body, sender));
  }
}

export function startRelay() {
  game.socket.on(CHANNEL, deliver);
}
