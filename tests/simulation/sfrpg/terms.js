/** The names that sfrpg's data uses, and small helpers for them. */

export const QUADRANTS = ["forward", "port", "starboard", "aft"];
export const CONDITIONS = ["nominal", "glitching", "malfunctioning", "wrecked"];
export const PATCHES = ["unpatched", "heldTogether", "patched", "robust"];

/** A ship has one of each of these, and any number in the other roles. */
export const SOLE_ROLES = ["captain", "pilot"];
export const TEAM_ROLES = ["gunner", "engineer", "scienceOfficer", "chiefMate", "magicOfficer"];
export const CREW_ROLES = [...SOLE_ROLES, ...TEAM_ROLES];
/** Roles of actions that anyone aboard may take. */
export const OPEN_ROLES = ["minorCrew", "openCrew"];

export const setting = (key) => game.settings.get("sfrpg", key);

/** "scienceOfficer" becomes "Science Officer". */
export const words = (key) => key.replace(/[A-Z]/g, " $&").capitalize();

export const sum = (numbers) => numbers.reduce((total, number) => total + (number ?? 0), 0);

/** The data of an actor's items of one type. */
export const itemsOf = (actor, type) =>
  actor.items.filter((item) => item.type === type).map((item) => item.system);
