import { Roll } from "../dice/roll.js";
import { chatModes } from "../generation.js";
import { ChatMessage } from "./chat-message.js";
import { Document } from "./document.js";

export class RollTable extends Document {
  static documentName = "RollTable";

  /** Posts one message for all of the draws. Its only roll is a pool of them. */
  async drawMany(count, { displayChat = true, [chatModes.key]: mode } = {}) {
    const pool = `{${Array(count).fill(this.formula).join(",")}}`;
    const roll = await Roll.create(pool).evaluate();
    const results = roll.dice.map(({ total }) =>
      this.results.find(({ range: [low, high] }) => low <= total && total <= high),
    );
    if (displayChat) {
      const rows = results.map(
        (each) => `<li data-result-id="${each._id}">${each.description}</li>`,
      );
      const data = {
        flavor: `Draws ${count} from the ${this.name} table.`,
        speaker: ChatMessage.getSpeaker(),
        content: `<div class="table-draw"><ul class="table-results">${rows.join("")}</ul></div>`,
        rolls: [roll],
        flags: { core: { RollTable: this.id } },
      };
      await ChatMessage.create(data, { [chatModes.key]: mode });
    }
    return { roll, results };
  }
}
