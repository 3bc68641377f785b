export class SFRPGRoll extends Roll {
  constructor(formula, data = {}, options = {}) {
    const request = { formula, data, options };
    Hooks.callAll("onBeforeRoll", request);
    super(request.formula, request.data, request.options);
  }

  async render({ isPrivate = false, isCritical = false } = {}) {
    const marks = `data-sfrpg-dice-total="${isPrivate ? "?" : this.total}"`;
    const critical = isCritical ? ' data-sfrpg-is-critical="true"' : "";
    const html = await super.render({ isPrivate });
    return html.replace('class="dice-roll"', `class="sfrpg dice-roll" ${marks}${critical}`);
  }
}
