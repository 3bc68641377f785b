/** The ids, roles, rolls and DCs of sfrpg's 56 starship actions, without their rules text. */

import { OPEN_ROLES, SOLE_ROLES } from "../terms.js";

/** A DC that sfrpg prints as prose. A number is a base, to which it adds 1.5 times the tier. */
const VARIES = "Depends on the circumstances";

const SKILLS = {
  Acrobatics: "acr",
  Athletics: "ath",
  Bluff: "blu",
  Computers: "com",
  Diplomacy: "dip",
  Engineering: "eng",
  Intimidate: "int",
  Mysticism: "mys",
  Perception: "per",
};

/** The formula of a roll that is named after a skill. Any other name is a bare d20. */
function formulaOf(name, role) {
  if (name === "Piloting") return `@${role}.skills.pil.mod + @ship.attributes.pilotingBonus.value`;
  if (name !== "Gunnery") return name in SKILLS ? `@${role}.skills.${SKILLS[name]}.mod` : "0";
  const training = ["attributes.baseAttackBonus.value", "skills.pil.ranks", "skills.gun.mod"];
  const candidates = training.map((path) => `@${role}.${path}`);
  return `max(${candidates.join(", ")}) + @${role}.abilities.dex.mod`;
}

function dcOf(base) {
  if (base === VARIES) return { resolve: false, value: VARIES };
  return base && { resolve: true, value: `${base} + floor(1.5 * @ship.details.tier)` };
}

const gunnery = (role, penalty) => ({
  name: "Gunnery",
  formula: `${formulaOf("Gunnery", role)} - ${penalty}`,
});
const computers = (formula) => ({ name: "Computers", formula });

const WITH_SENSORS = computers("@scienceOfficer.skills.com.mod + @ship.attributes.sensors.mod");
const ECM = computers("@scienceOfficer.skills.com.ranks + @scienceOfficer.abilities.int.mod");
const HASTY_ECM = computers(`${ECM.formula} - 4`);

/** No ship has these fields, so this is a bare d20. */
const BOARDING_ATTACK = {
  name: "Boarding Attack",
  formula: ["tier", "complement.mod", "training.mod"]
    .map((path) => `@ship.boardingParty.${path}`)
    .join(" + "),
};

const DIVERT_TARGETS = ["Engines", "Science Equipment", "Weapons", "Shields"].map((name) => ({
  name,
  formula: formulaOf("Engineering", "engineer"),
}));

const STUNTS = Object.entries({
  "Back Off": 10,
  "Barrel Roll": 10,
  Evade: 10,
  "Flip and Burn": 15,
  Flyby: 15,
  Slide: 10,
  "Turn in Place": null,
  Escort: VARIES,
  Flank: VARIES,
  "Run Interference": VARIES,
  "Ramming Speed": 15,
}).map(([name, base]) => ({ name, formula: formulaOf("Piloting", "pilot"), dc: dcOf(base) }));

/** By role: id, name, DC, and then each roll that the action offers. */
const ACTIONS = {
  captain: [
    ["tRnh0wFq61ScHfxf", "Demand", 15, "Intimidate"],
    [
      "gsPzG6Y9PW24YgUa",
      "Encourage",
      VARIES,
      "Diplomacy",
      "Computers",
      "Engineering",
      "Gunnery",
      "Piloting",
    ],
    ["jLK5slr8t0KuxeYn", "Moving Speech", 20, "Diplomacy"],
    ["8qwgKhbzm77VuNgQ", "Orders", 15, "Computers", "Engineering", "Gunnery", "Piloting"],
    ["rduQ5X6UqXWduwRQ", "Taunt", VARIES, "Bluff", "Intimidate"],
  ],
  pilot: [
    ["sUkNIfIG9WNC3F3A", "Audacious Gambit", 20, "Piloting"],
    ["HzOXH8vFMCgBnMjg", "Fly", null, "Piloting"],
    ["FDcymzZLqnp2K8eC", "Full Power", null, "Piloting"],
    ["YWYFgrrLuurLr0KG", "Maneuver", 15, "Piloting"],
    ["7rt4q9ZonN0GlCXx", "Stunt", null, ...STUNTS],
  ],
  gunner: [
    ["yW30fIr6P855ynYo", "Broadside", null, gunnery("gunner", 2)],
    ["p0sQQHqhVWOtHAn1", "Deploy Drone", null, "Deploy Drone (No skill check required)"],
    ["gTnq68hXhcwfMhfO", "Fire At Will", null, gunnery("gunner", 4)],
    ["FQJePy9WOiWXT0SO", "Lay Mines", null, "Lay Mines (No Skill Check needed)"],
    ["XPBs4pSEl3XYXBE1", "Precise Targeting", null, "Gunnery"],
    ["umc9JwD3YQmZhOyh", "Shoot", null, "Gunnery"],
  ],
  engineer: [
    ["RKHIOu4uCqrEcFoC", "Divert", 10, ...DIVERT_TARGETS],
    ["B9CsbXIcE9ZGlGv9", "Hold It Together", 15, "Engineering"],
    ["xuRQbRMlMpPppWbH", "Overpower", 15, "Engineering"],
    ["zWxJLgoAgkHsdr61", "Patch", VARIES, "Engineering"],
    ["qbKzyS9YiTO6OTvg", "Quick Fix", 20, "Engineering"],
    ["i0MvuL8pMFydubZY", "Recalibrate Engine (Mechanic Only)", null],
    ["MsDjj13GOSnM1O7e", "Vent Engines (Mechanic Only)", null],
  ],
  scienceOfficer: [
    ["qHsecClYOjza7Lyb", "Activate ECM", VARIES, ECM],
    ["nBvPpilpblioZptC", "Balance", 10, "Computers"],
    ["MkGcNrSOwmE0hFyW", "Improve Countermeasures", VARIES, "Computers"],
    ["J1x8JPeFUy0FLUKW", "Insidious Electronics", VARIES, "Computers"],
    ["ML6Dh5dRr3XItvZx", "Lock On", VARIES, "Computers"],
    ["JomStKwZWIbTDLif", "Rapid Jam", VARIES, HASTY_ECM],
    ["f7azdHY89WWjV1Ti", "Recall Beacon", 15, "Computers"],
    ["wOZ9xGH2l1S5lQ9g", "Scan", VARIES, WITH_SENSORS],
    ["CGOK99xDHW47gA3M", "Target System", VARIES, WITH_SENSORS],
  ],
  chiefMate: [
    ["ggqDHMMCQdYdFfed", "Hard Turn", 10, "Acrobatics", "Athletics"],
    ["hSOm5TfBN03pf5bJ", "Maintenance Panel Access", 10, "Acrobatics", "Athletics"],
    ["usI8JwlwHEtwjHSy", "Manual Realignment", 10, "Acrobatics", "Athletics"],
    ["tlib3m1UOWD0LFDZ", "Maximize Speed", 20, "Acrobatics", "Athletics"],
    ["GO5w2bC91j0o7hh0", "Targeting Aid", 15, "Acrobatics", "Athletics"],
  ],
  magicOfficer: [
    ["exvXNMIOA2BnaL39", "Eldritch Shot", 10, "Mysticism"],
    ["OTWPk0lEeOwebAD3", "Mystic Haze", 15, "Mysticism"],
    ["j7QVUYCTfHXDQMOX", "Precognition", 10, "Mysticism"],
    ["WBO4aqcsNAfF5ziy", "Psychic Currents", 20, "Mysticism"],
    ["OR6r6VkBCr9Ifand", "Scrying", VARIES, "Mysticism"],
  ],
  openCrew: [
    [
      "amVSLKRqQRXdKk4M",
      "Erratic Maneuvering",
      null,
      "Erratic Maneuvering (No skill check required)",
    ],
    ["YgHwyM4ATjSmUfX9", "Feign Disaster", 10, "Feign Disaster (No skill check required)"],
    ["9mCZxidXk8Txsdoz", "Lead Boarding Party", VARIES, BOARDING_ATTACK],
    [
      "BeKPQFkSRO2c79rn",
      "Prioritize Calculation",
      null,
      "Prioritize Calculation (No skill check required)",
    ],
    ["tbUCFKttNbU2Znbj", "Range Finding", null, "Range Finding (No skill check required)"],
    [
      "OCikBLKbl1oRiVbd",
      "Ready Weapon System",
      null,
      "Ready Weapon System (No skill check required)",
    ],
    [
      "7pFE0l7GHybA79CF",
      "Subdue Boarding Party",
      null,
      "Subdue Boarding Attack (No skill check needed)",
    ],
  ],
  minorCrew: [
    ["OGHHS1o91ZCaaiNa", "Glide", null, "Computers"],
    ["JnvLkvtuSdTbSQJ9", "Harrying Shot", VARIES, "Gunnery"],
    ["QiXsxUPrbd44tr16", "Quick Rescan", VARIES, "Computers"],
    ["zSdO7axt0084UMB3", "Snap Shot", null, gunnery("minorCrew", 2)],
    ["SvmYvEk0UTJ8MRhE", "Swift Kick", 15, "Engineering"],
    ["0U3Voy2pxhR4g6W6", "Visual Identification", VARIES, "Computers", "Engineering", "Perception"],
  ],
  "": [["vt9vCck7cRIE85GP", "Miracle Worker Ship Repair", null]],
};

function hasCritical(role, name) {
  if (name === "Lead Boarding Party") return true;
  return name !== "Fly" && !["gunner", "", ...OPEN_ROLES].includes(role);
}

export default Object.entries(ACTIONS).flatMap(([role, actions]) =>
  actions.map(([_id, name, base, ...rolls]) => ({
    _id,
    name,
    type: "starshipAction",
    system: {
      role,
      selectorKey: role,
      selectors: SOLE_ROLES.includes(role) ? [] : [role],
      dc: dcOf(base),
      formula: rolls.map((roll) =>
        roll.formula ? roll : { name: roll, formula: formulaOf(roll, role) },
      ),
      effectNormal: "(rules text)",
      effectCritical: hasCritical(role, name) ? "(rules text)" : "",
    },
  })),
);
