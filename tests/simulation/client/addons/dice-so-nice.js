/** A stand-in for Dice So Nice: it keeps a message with dice hidden until they have landed. */

import { strict } from "../core/strict.js";

const rolling = new Map();

/** Tests read the rolls that were shown, and may change how long the dice take. */
simulation.diceSoNice = { shown: [], milliseconds: 50 };

function animate(rolls) {
  simulation.diceSoNice.shown.push(...rolls.map(({ formula, total }) => ({ formula, total })));
  return new Promise((resolve) => setTimeout(resolve, simulation.diceSoNice.milliseconds, true));
}

Hooks.once("ready", () => {
  game.dice3d = strict("game.dice3d", {
    showForRoll: (roll) => animate([roll]),
    waitFor3DAnimationByMessageID: async (id) => rolling.get(id) ?? true,
  });
  Hooks.callAll("diceSoNiceReady", game.dice3d);
});

Hooks.on("createChatMessage", async (message) => {
  if (!message.isContentVisible || !message.rolls.some((roll) => roll.dice.length)) return;
  rolling.set(message.id, animate(message.rolls));
  await rolling.get(message.id);
  rolling.delete(message.id);
  document.querySelector(`[data-message-id="${message.id}"]`)?.removeAttribute("hidden");
  Hooks.callAll("diceSoNiceRollComplete", message.id);
});

Hooks.on("renderChatMessageHTML", (message, html) => {
  if (rolling.has(message.id)) html.hidden = true;
});
