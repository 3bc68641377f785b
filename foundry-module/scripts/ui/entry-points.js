/** The ways into the panel from Foundry's own interface, and what steers it once it is open. */
import { ID, text } from "../common.js";
import { isShip, soleShip } from "../ships.js";
import { openPanel, PANEL_ICON, panel, selectedShip } from "./panel.js";

/** @param {Record<string, foundry.applications.ui.SceneControls.Control>} controls */
export function addSceneTool({ tokens }) {
  if (!tokens?.tools) return;
  tokens.tools[ID] = {
    name: ID,
    title: "SFRPG_BOARDING.Panel.Title",
    icon: PANEL_ICON,
    button: true,
    order: Object.keys(tokens.tools).length,
    onChange: () => openPanel(),
  };
}

/**
 * The button suits both kinds of sheet: ApplicationV1 calls `onclick`, and V2 `onClick`.
 * @param {{actor: Actor}} sheet
 * @param {object[]} buttons
 */
export function addSheetButton({ actor }, buttons) {
  if (!isShip(actor)) return;
  const open = () => openPanel(actor.uuid);
  buttons.unshift({
    label: text("Panel.Title"),
    icon: PANEL_ICON,
    class: `${ID}-open`,
    action: ID,
    onclick: open,
    onClick: open,
  });
}

/** Clicking on empty space leaves the panel on its ship. */
export function followSelection() {
  const ship = selectedShip();
  if (ship) panel?.look({ ship });
}

/** @param {User} user */
export function followTarget(user) {
  if (user === game.user) panel?.look({ target: soleShip(game.user.targets) });
}
