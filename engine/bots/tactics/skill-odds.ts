import { cardOf, leaderOf, spendable, sum, type CardId } from '../../board/index.ts';
import type { Seat } from '../../kernel/index.ts';
import type { Skill } from '../../modules/leader-skills/deck/cards.ts';
import { skills, skillsInPlay, type Skilled } from '../../modules/leader-skills/deck/skilled.ts';
import { MOST_STAKED } from '../../modules/leader-skills/strength/banker.ts';
import { skillBonuses } from '../../modules/leader-skills/strength/bonuses.ts';
import { strongholdsOccupied } from '../../modules/leader-skills/strength/bureaucrat.ts';
import { DISCIPLINES } from '../../modules/leader-skills/strength/disciplines.ts';
import { NONE, type PartialPlan } from '../../phases/index.ts';
import type { Mind } from '../mind.ts';

/** The spice that a Spice Banker keeps back for its forces and its next shipment. */
const FLOAT = 4;

function inPlay(mind: Mind): [Skill, Skilled][] {
  return skills.get(mind.table) ? skillsInPlay(mind) : [];
}

export function spareStake({ own }: Mind): number {
  return Math.max(0, Math.min(MOST_STAKED, spendable(own) - FLOAT));
}

/** What skills add to a plan of which some elements are chosen, with as much spice staked as the bot can spare. */
export function skillBonus(mind: Mind, { leader = NONE, weapon = NONE, defense = NONE }: PartialPlan): number {
  if (!skills.get(mind.table)) return 0;
  const plan = { leader, weapon, defense, dial: 0, support: 0, stake: spareStake(mind), extras: [] };
  return sum(skillBonuses(mind, mind.seat, plan).map(({ strength }) => strength));
}

/** What a leader's being a Bureaucrat takes from the other side. */
export function skillPenalty(mind: Mind, leader: string, opponent: Seat): number {
  return skills.get(mind.table)?.bureaucrat?.leader === leader ? strongholdsOccupied(mind, opponent) : 0;
}

/** The most that skills could swing a battle that this leader fights, given the hand. */
export function skillPromise(mind: Mind, leader: string, opponent: Seat): number {
  if (!skills.get(mind.table)) return 0;
  const carried = (card: CardId): PartialPlan =>
    cardOf(mind, card).slots[0] === 'defense' || card === 'chemistry'
      ? { leader, defense: card }
      : { leader, weapon: card };
  const plans = [{ leader }, ...mind.own.hand.map(carried)];
  return Math.max(...plans.map((plan) => skillBonus(mind, plan))) + skillPenalty(mind, leader, opponent);
}

/** What an opposing leader is likely to be worth with its skill. */
export function rivalStrength(mind: Mind, leader: string): number {
  const skill = inPlay(mind).find(([, skilled]) => skilled.leader === leader)?.[0];
  const fights = skill && (skill in DISCIPLINES || ['mentat', 'spice-banker', 'bureaucrat'].includes(skill));
  return leaderOf(mind, leader).strength + (fights ? 2 : 0);
}
