import { button } from "../core/html.js";
import { strict } from "../core/strict.js";

function toolButton(tool) {
  const use = (event) => {
    if (tool.toggle) tool.active = !tool.active;
    tool.onChange?.(event, tool.toggle ? tool.active : true);
  };
  return button(game.i18n.localize(tool.title), use, { "data-tool": tool.name });
}

/** The tools that packages add to the token controls. */
export const controls = strict("ui.controls", {
  render() {
    const groups = { tokens: { name: "tokens", tools: {} } };
    Hooks.callAll("getSceneControlButtons", groups);
    const tools = Object.values(groups.tokens.tools).filter((tool) => tool.visible !== false);
    document.getElementById("scene-controls").replaceChildren(...tools.map(toolButton));
  },
});
