// biome-ignore-all lint/complexity/noThisInStatic: subclasses inherit the static methods

import { cleanHTML, element } from "../html.js";
import { ApplicationV2 } from "./application.js";
import { FormDataExtended } from "./form-data.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "dialog-{id}", classes: ["dialog"], tag: "dialog" };

  /** Resolves with the button's result or action, or with null if the dialog is dismissed. */
  static wait({ rejectClose = false, render, close, ...config }) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed"));
        else resolve(result ?? null);
      });
      dialog.render({ force: true });
    });
  }

  static confirm({ yes, no, buttons = [], ...config } = {}) {
    const answers = [
      { action: "yes", label: "Yes", callback: () => true, ...yes },
      { action: "no", label: "No", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config } = {}) {
    const answer = { action: "ok", label: "Confirm", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [answer, ...buttons] });
  }

  static input({ ok, ...config } = {}) {
    const callback = (_event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  constructor(options) {
    super(options);
    if (!this.options.buttons?.length) throw new Error("A dialog needs at least one button");
  }

  async _renderHTML() {
    const { content = "", buttons } = this.options;
    // An element is trusted, but only its markup is used: listeners on it are lost.
    const innerHTML = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const footer = buttons.map(({ action, label, type = "submit", default: autofocus = false }) =>
      element("button", { type, autofocus, "data-action": action }, game.i18n.localize(label)),
    );
    return element(
      "form.dialog-form.standard-form",
      { onsubmit: (event) => this._onClickAction(event, event.submitter) },
      element("div.dialog-content.standard-form", { innerHTML }),
      element("footer.form-footer", {}, footer),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    this.element[this.options.modal ? "showModal" : "show"]();
  }

  /** A click on a button is handled before the browser validates the form, so it never does. */
  async _onClickAction(event, target) {
    const pressed = this.options.buttons.find(({ action }) => action === target.dataset.action);
    if (!pressed) return;
    event.preventDefault();
    const result = (await pressed.callback?.(event, target, this)) ?? pressed.action;
    await this.options.submit?.(result, this);
    await this.close({ submitted: true });
  }
}
