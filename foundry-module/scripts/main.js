/** Where the module meets Foundry's hooks. The bridge decides everything; the module carries. */
import { effectsAreNewer } from "./apply/effects.js";
import { attempt, ID, notify, text } from "./common.js";
import { reconnect, stayConnected, writer } from "./link/link.js";
import { send, startOutbox, unanswered } from "./link/outbox.js";
import { hear, startRelay } from "./link/relay.js";
import { status } from "./link/status.js";
import { startViews } from "./link/views.js";
import { wrapChecks } from "./rolls/checks.js";
import { wrapDamage } from "./rolls/damage.js";
import { loadRules } from "./rolls/rules.js";
import { refreshStats, wrapStats } from "./rolls/stats.js";
import { registerMenu, registerSettings, setting } from "./settings.js";
import { isShip, soleShip } from "./ships.js";
import { cleanUp } from "./tools/clean-up.js";
import { selfCheck } from "./tools/self-check.js";
import { followTwin, showCard } from "./ui/chat.js";
import { openPanel, pair, panel, selectedShip } from "./ui/panel.js";

const ICON = "fa-solid fa-shuttle-space";
const CLOCK_HOOKS = ["createCombat", "updateCombat", "deleteCombat", "updateWorldTime"];
/** The bridge works out whether a change to one of these matters. */
const WATCHED = ["Actor", "Item", "Token", "Combatant"];
const TABLE_HOOKS = WATCHED.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);

/** @type {(hooks: string[], listener: (...args: any[]) => void) => void} */
function onEach(hooks, listener) {
  for (const hook of hooks) Hooks.on(/** @type {any} */ (hook), listener);
}

const refreshPanel = () => panel?.refreshSoon();

function tableMoved() {
  writer?.nudge();
  refreshPanel();
}

function marksChanged() {
  loadRules();
  // A fault here would otherwise stop the start-up, or the write that changed the marks.
  attempt(refreshStats);
}

Hooks.once("init", () => {
  const stamp = () => writer?.wake();
  registerSettings({
    address: () => reconnect(),
    effects: marksChanged,
    ruling: tableMoved,
    stamp,
  });
  registerMenu("Pair", "fa-link", pair);
  registerMenu("SelfCheck", "fa-stethoscope", selfCheck);
  registerMenu("CleanUp", "fa-broom", cleanUp);
  game.modules.get(ID).api = {
    openPanel,
    send: (command) => send(command),
    status: () => ({ ...status(), pending: unanswered().length }),
  };
});

Hooks.once("setup", () => {
  wrapStats();
  wrapChecks();
  wrapDamage();
});

Hooks.once("ready", () => {
  marksChanged();
  onEach(CLOCK_HOOKS, refreshStats);
  onEach([...CLOCK_HOOKS, ...TABLE_HOOKS, "deleteScene"], tableMoved);
  onEach([`${ID}.status`, `${ID}.step`], refreshPanel);
  hear("command", (letter, sender) => writer?.accept(letter, sender));
  hear("landed", ({ step }) => Hooks.callAll(`${ID}.step`, { step }));
  hear("resend", refreshPanel);
  startRelay();
  startViews();
  startOutbox();
  if (!game.user.isGM) return;
  if (effectsAreNewer()) notify("warn", text("Effects.Newer"));
  stayConnected();
  if (!setting("token")) pair();
});

Hooks.on("renderChatMessageHTML", showCard);
onEach(["createChatMessage", "updateChatMessage"], followTwin);

// Clicking on empty space leaves the panel on its ship.
Hooks.on("controlToken", () => void (selectedShip() && panel?.look({ ship: selectedShip() })));
Hooks.on("targetToken", (user) => {
  if (user === game.user) panel?.look({ target: soleShip(game.user.targets) });
});

Hooks.on("getSceneControlButtons", ({ tokens }) => {
  if (!tokens?.tools) return;
  const order = Object.keys(tokens.tools).length;
  const tool = { name: ID, title: "SFRPG_BOARDING.Panel.Title", icon: ICON, button: true, order };
  tokens.tools[ID] = { ...tool, onChange: () => openPanel() };
});

// sfrpg's sheets are ApplicationV1. The second hook is for the day that they become V2.
onEach(["getActorSheetHeaderButtons", "getHeaderControlsActorSheetV2"], ({ actor }, buttons) => {
  if (!isShip(actor)) return;
  const open = () => openPanel(actor.uuid);
  const button = { label: text("Panel.Title"), icon: ICON, class: `${ID}-open`, action: ID };
  buttons.unshift({ ...button, onclick: open, onClick: open });
});
