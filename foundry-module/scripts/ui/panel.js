/** The boarding panel: a window around HTML that the bridge renders for this user. */
import { ID, notify, paragraph, text } from "../common.js";
import { reconnect, writer } from "../link/link.js";
import { status } from "../link/status.js";
import { fetchPanel } from "../link/views.js";
import { soleShip, uuidInPlay } from "../ships.js";
import { renderControls } from "./controls.js";
import { askForCode } from "./dialogs.js";
import { findAll } from "./elements.js";
import { carryOver } from "./memory.js";

export const PANEL_ICON = "fa-solid fa-shuttle-space";

const DEBOUNCE_MS = 80;
const RETRY_MS = 3000;

/** Ask the GM for a pairing code, and connect with it. */
export async function pair() {
  const code = await askForCode();
  if (code) reconnect(code);
}

/** Why there is no panel, with a button for a GM to do something about it. */
function offlineHtml() {
  const { state, message } = status();
  const [action, label] = state === "mismatch" ? ["decide", "Mismatch"] : ["pair", "Pair"];
  const button = `<button data-action="${action}">${text(`${label}.Button`)}</button>`;
  const offer = game.user.isGM ? button : "";
  return `<div class="${ID}" role="status">${paragraph(message)}${offer}</div>`;
}

class Panel extends foundry.applications.api.ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: `${ID}-panel`,
    window: {
      title: "SFRPG_BOARDING.Panel.Title",
      icon: PANEL_ICON,
      resizable: true,
    },
    position: { width: 560, height: 720 },
    actions: { pair, decide: () => writer?.askAgain() },
  };

  /** @type {Focus} */
  #focus = { ship: null, target: null, preview: null };
  #html = "";
  /** Numbers the requests, so that a slow answer cannot replace a newer one. */
  #requests = 0;
  #timer = 0;
  /** Unlike `rendered`, this stays true in the middle of a rendering. */
  #isOpen = false;

  /**
   * Show another ship, target or preview.
   * @param {Partial<Focus>} change
   */
  look(change) {
    this.#focus = { ...this.#focus, preview: null, ...change };
    this.refreshSoon();
  }

  refreshSoon(delay = DEBOUNCE_MS) {
    clearTimeout(this.#timer);
    if (this.#isOpen) this.#timer = window.setTimeout(() => this.#refresh(), delay);
  }

  async #refresh() {
    const request = ++this.#requests;
    // Another GM's tab may yet answer, but this one's trouble is worth showing meanwhile.
    const hasTrouble = ["down", "unpaired"].includes(status().state);
    if (hasTrouble && !this.#html) this.#show(offlineHtml());

    const reply = await fetchPanel(this.#focus);
    if (request !== this.#requests) return;
    if (!reply) {
      this.#show(offlineHtml());
      this.refreshSoon(RETRY_MS);
    } else if (reply.type === "panel") {
      this.#show(reply.html);
    } else if (this.#focus.preview) {
      notify("warn", reply.message);
      this.look({ preview: null });
    } else {
      this.#show(paragraph(reply.message));
    }
  }

  /**
   * Unchanged HTML is left alone, so that an open drop-down stays open.
   * @param {string} html
   */
  #show(html) {
    if (html === this.#html) return;
    this.#html = html;
    this.render();
  }

  async _renderHTML() {
    const html = this.#html || paragraph(text("Panel.Loading"));
    const root = renderControls(html, (preview) => this.look({ preview }));
    for (const select of findAll(root, "select[data-focus]")) {
      const key = select.dataset.focus ?? "";
      select.addEventListener("change", () => this.look({ [key]: select.value || null }));
    }
    return root;
  }

  /**
   * @param {HTMLElement} root
   * @param {HTMLElement} content
   */
  _replaceHTML(root, content) {
    const { scrollTop } = content;
    const restoreFocus = carryOver(content, root);
    content.replaceChildren(root);
    content.scrollTop = scrollTop;
    restoreFocus();
  }

  _onClose() {
    this.#isOpen = false;
  }

  /** @param {string | null} ship */
  async open(ship) {
    if (!this.#isOpen) this.#html = "";
    await this.render({ force: true });
    this.#isOpen = true;
    findAll(this.element, ".window-content > div")[0]?.focus();
    this.look({ ship, target: soleShip(game.user.targets) });
    this.refreshSoon(0);
  }
}

/** @type {Panel | undefined} */
export let panel;

export function selectedShip() {
  return soleShip(canvas?.tokens?.controlled ?? []);
}

/** @param {string | null} ship */
export async function openPanel(ship = selectedShip()) {
  const inPlay = ship && (await uuidInPlay(ship));
  if (ship && !inPlay) return;
  panel ??= new Panel();
  await panel.open(inPlay);
}
