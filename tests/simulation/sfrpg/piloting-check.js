import { DiceSFRPG } from "./rolls/dice.js";
import { RollContext } from "./rolls/roll-context.js";

/** A ship's initiative. One with no pilot gets its piloting bonus, and no roll. */
export async function rollPilotingCheck(ship) {
  const { crew, attributes } = ship.system;
  const hasPilot = crew.useNPCCrew ? crew.npcData.pilot.skills.pil : crew.pilot.actorIds.length;
  if (!hasPilot) return { initiative: attributes.pilotingBonus.value };

  const rollContext = new RollContext();
  const parts = ["@pilot.skills.pil.mod"];
  rollContext.addContext("combatant", ship);
  ship.setupRollContexts(rollContext);
  // sfrpg's bug: with a ship targeted, that ship's pilot makes the check.
  rollContext.addTargetContext();
  rollContext.setMainContext("pilot");
  if (!crew.useNPCCrew) {
    rollContext.addContext("ship", ship);
    parts.push("@ship.attributes.pilotingBonus.value");
  }
  // Cancelling the dialog throws here, as it does in sfrpg.
  const { roll } = await DiceSFRPG.createRoll({
    rollContext,
    parts,
    actorContextKey: "combatant",
    rollType: "initiative",
    title: `Initiative Roll - ${ship.name}`,
  });
  return { initiative: roll.total, roll };
}
