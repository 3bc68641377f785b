/** A character's derived data. The modifiers that feats and gear carry are not simulated. */

import { itemsOf, sum } from "../terms.js";

const ATTACK_BONUS_PER_LEVEL = { slow: 0.5, moderate: 0.75, full: 1 };
const CLASS_SKILL_BONUS = 3;

export function prepareCharacter(character) {
  const { system } = character;
  const { abilities, attributes } = system;
  const classes = itemsOf(character, "class");
  const level = sum(classes.map(({ levels }) => levels));
  system.details.level = { value: level };

  for (const [key, ability] of Object.entries(abilities)) {
    ability.value = abilityScore(character, key);
    ability.mod = Math.floor((ability.value - 10) / 2);
  }
  for (const [key, skill] of Object.entries(system.skills)) {
    const fromClass = classes.some(({ csk }) => csk[key]);
    const fromTheme = itemsOf(character, "theme")[0]?.skill === key;
    const isClassSkill = fromClass || fromTheme || skill.value === CLASS_SKILL_BONUS;
    const training = isClassSkill && skill.ranks > 0 ? CLASS_SKILL_BONUS : 0;
    const overlap = fromClass && fromTheme ? 1 : 0;
    skill.mod = sum([skill.ranks, training, overlap, abilities[skill.ability].mod, skill.misc]);
  }

  system.classes = {};
  for (const { slug, kas, levels } of classes) {
    system.classes[slug] = { keyAbilityScore: kas, keyAbilityMod: abilities[kas].mod, levels };
  }
  const attack = classes.map(({ bab, levels }) => Math.floor(levels * ATTACK_BONUS_PER_LEVEL[bab]));
  attributes.baseAttackBonus = { value: sum(attack) };
  const keyModifier = classes.length && Math.max(...classes.map(({ kas }) => abilities[kas].mod));
  const racial = itemsOf(character, "race").map(({ hp }) => hp.value);
  attributes.hp.max = sum([...racial, ...classes.map(({ hp, levels }) => hp.value * levels)]);
  attributes.rp.max = Math.max(1, Math.max(1, Math.floor(level / 2)) + keyModifier);
}

function abilityScore(character, key) {
  const adjustments = [
    ...itemsOf(character, "race").flatMap(({ abilityMods }) => abilityMods.parts),
    ...itemsOf(character, "theme").map(({ abilityMod }) => [abilityMod.mod, abilityMod.ability]),
  ];
  const own = adjustments.filter(([, ability]) => ability === key).map(([by]) => Number(by));
  return itemsOf(character, "asi")
    .filter((increase) => increase.abilities[key])
    .reduce(
      (score) => score + (score >= 17 ? 1 : 2),
      character.system.abilities[key].base + sum(own),
    );
}
