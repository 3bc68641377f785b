import { Strict } from "/client/core/strict.js";

/** The tick boxes on a ship's rolls. All start unticked. */
const OPTIONAL_BONUSES = {
  CaptainDemand: ["Captain's Demand", "4"],
  CaptainEncouragement: ["Captain's Encouragement", "2"],
  ScienceOfficerLockOn: ["Science Officer's Lock On", "2"],
  SnapShot: ["Snap Shot", "-2"],
  FireAtWill: ["Fire At Will", "-4"],
  Broadside: ["Broadside", "-2"],
};

/** Who and what a formula's `@` variables refer to. */
export class RollContext extends Strict {
  allContexts = {};
  mainContext = null;
  selectors = [];

  addContext(name, entity, data = null) {
    this.allContexts[name] = { entity, data: data ?? entity.system };
  }

  addSelector(target, options) {
    this.selectors.push({ target, options });
  }

  setMainContext(name) {
    this.mainContext = name;
  }

  /** The target's crew is added too, and replaces any of the roller's that is already there. */
  addTargetContext() {
    const target = game.user.targets.first();
    if (!target?.actor) return;
    this.addContext("target", target, target.actor.system);
    target.actor.setupRollContexts(this);
  }

  hasMultipleSelectors() {
    return this.selectors.some(({ options }) => options.length > 1);
  }

  isValid() {
    return !this.mainContext || this.mainContext in this.allContexts;
  }
}

/** Offer the bonuses that every roll of a ship has, and those named in `extraIds`. */
export function addOptionalBonuses(context, ship, extraIds) {
  const computer = ["Computer bonus", String(ship.system.attributes.computer.value)];
  const ids = ["ComputerBonus", "CaptainDemand", "CaptainEncouragement", ...extraIds];
  const rolledMods = ids.map((_id) => {
    const [name, modifier] = OPTIONAL_BONUSES[_id] ?? computer;
    return { bonus: { _id, name, modifier, enabled: false } };
  });
  const modifiers = { bonus: "n/a", rolledMods };
  context.addContext("additional", { name: "additional" }, { modifiers });
}
