/** Chat cards. What only GMs may see travels in a twin: a whisper that is shown inside its card. */
import { attempt, ID, text } from "../common.js";

/** A card and its twin have each other's id backwards. @param {string} id */
export const twinId = (id) => [...id].reverse().join("");

/** A player can write any flag, but not as a GM. @param {ChatMessage | undefined} message */
export const partOf = (message) =>
  message?.author?.isGM ? message.getFlag(ID, "part") : undefined;

/** @param {Wire.ShownDie} die */
function shownRoll({ faces, result }) {
  const die = new foundry.dice.terms.Die({ number: 1, faces, results: [{ result, active: true }] });
  const roll = foundry.dice.Roll.fromTerms([die]);
  // Foundry would refuse the whole card for a roll that it does not count as evaluated.
  return roll.total === result && JSON.stringify(roll);
}

/**
 * @param {string} id
 * @param {"card" | "twin"} part
 * @param {string} html
 * @param {string[]} whisper
 * @param {string[]} rolls
 */
async function upsert(id, part, html, whisper, rolls = []) {
  // Foundry would roll a "[[1d20]]" in a ship's name.
  const content = foundry.utils.cleanHTML(html).replaceAll("[[", "&#91;&#91;");
  const data = { content, whisper, blind: false, rolls };
  const existing = game.messages.get(id);
  if (existing) return void (await existing.update(data));

  const identity = { _id: id, speaker: { alias: text("Speaker") }, flags: { [ID]: { part } } };
  const created = await ChatMessage.create({ ...identity, ...data }, { keepId: true });
  if (!created) throw new Error(`Foundry did not create message ${id}.`);
  // In case the GM's own roll mode was applied to the die.
  if (created.whisper.length !== whisper.length) await created.update({ whisper, blind: false });
}

/** @type {(card: Wire.PostCard, mayWrite?: () => boolean) => Promise<void>} */
export async function postCard({ id, html, gm_html, whisper, die }, mayWrite = () => true) {
  const gms = game.users.filter((user) => user.isGM).map((user) => user.id);
  if (gm_html) await upsert(twinId(id), "twin", gm_html, gms);
  else await game.messages.get(twinId(id))?.delete();

  const roll = die && !whisper && attempt(() => shownRoll(die));
  const audience = whisper ? [...new Set([...gms, ...whisper])] : [];
  if (mayWrite()) await upsert(id, "card", html, audience, roll ? [roll] : []);
}

/** @type {(card: {id: string}, mayWrite?: () => boolean) => Promise<void>} */
export async function removeCard({ id }, mayWrite = () => true) {
  await game.messages.get(id)?.delete();
  if (mayWrite()) await game.messages.get(twinId(id))?.delete();
}
