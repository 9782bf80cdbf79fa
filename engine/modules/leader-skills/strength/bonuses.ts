import type { Part, Scene, Seat } from '../../../kernel/index.ts';
import { DialBonuses, type DialBonus, type Plan } from '../../../phases/index.ts';
import type { Skill } from '../deck/cards.ts';
import { fightsWith, skills } from '../deck/skilled.ts';
import { disciplineBonus, DISCIPLINES } from './disciplines.ts';
import { isFieldKit } from './planetologist.ts';

const MENTAT = 2;
const FIELD_KIT = 2;

/**
 * @rule skills.mentat.battle
 * @rule skills.planetologist.battle
 * @rule skills.spice-banker.battle
 */
function personalBonus(scene: Scene, { leader, weapon, stake = 0 }: Plan, skill: Skill): number {
  if (!fightsWith(scene, leader, skill)) return 0;
  if (skill === 'mentat') return MENTAT;
  if (skill === 'spice-banker') return stake;
  return skill === 'planetologist' && isFieldKit(scene, weapon) ? FIELD_KIT : 0;
}

/**
 * What skills add to the leader of a plan. The disc's own value, which bounties and Zoal go by, stays as it is.
 * @rule skills.bonus.value
 * @rule tleilaxu.zoal.bonuses
 */
export function skillBonuses(scene: Scene, seat: Seat, plan: Plan): (DialBonus & { skill: Skill })[] {
  const found: (DialBonus & { skill: Skill })[] = [];
  for (const skill of Object.keys(skills.get(scene.table)) as Skill[]) {
    const strength = disciplineBonus(scene, seat, plan, skill) + personalBonus(scene, plan, skill);
    if (strength <= 0) continue;
    const claim = skill in DISCIPLINES ? 'skills.bonus.table' : `skills.${skill}.battle`;
    found.push({ skill, strength, claim, source: `the ${scene.rules.name(skill)} skill`, onLeader: true });
  }
  return found;
}

export const bonuses: Part = DialBonuses.on((scene, { seat, plans }, others) => [
  ...others,
  ...skillBonuses(scene, seat, plans[seat]),
]);
