import * as z from 'zod';
import { isDead, ownerOf, type LeaderId } from '../../../board/index.ts';
import {
  defineRuling,
  defineSlice,
  hasEffect,
  seatSchema,
  type Ruling,
  type Scene,
  type Seat,
  type Slice,
} from '../../../kernel/index.ts';
import type { BattleShown } from '../../../phases/index.ts';
import { skillSchema, type Skill } from './cards.ts';

/** A leader with a skill, and the seat that holds the two: its own faction or a captor. */
export interface Skilled {
  seat: Seat;
  leader: LeaderId;
}

/** The cards in play. Every other card is in the deck, or in a draw that is being chosen from. */
export const skills: Slice<Partial<Record<Skill, Skilled>>> = defineSlice({
  id: 'skills',
  zone: 'table',
  schema: z.partialRecord(skillSchema, z.strictObject({ seat: seatSchema, leader: z.string() })),
  initial: () => ({}),
});

/** The effect on a seat that has taken its skilled leader behind the shield for a battle. */
export const HIDDEN: string = 'skill-hidden';

export const bothHalves: Ruling<'both' | 'battle-only'> = defineRuling({
  id: 'skill-both-halves',
  claim: 'q.skill-both-halves',
  question: 'When a skilled leader fights, does the standing effect of its skill apply as well?',
  readings: {
    both: 'Both halves of the card apply, where the wording of the standing effect allows.',
    'battle-only': 'Only the battle effect applies.',
  },
  default: () => 'both',
});

export function skillsInPlay({ table }: Scene): [Skill, Skilled][] {
  return Object.entries(skills.get(table)) as [Skill, Skilled][];
}

export function skillOf(scene: Scene, leader: string): Skill | undefined {
  return skillsInPlay(scene).find(([, skilled]) => skilled.leader === leader)?.[0];
}

export function isCaptive(scene: Scene, { seat, leader }: Skilled): boolean {
  return ownerOf(scene, leader) !== seat;
}

/**
 * The card goes back only once a step is over, and a battle kills its leaders in the middle of one.
 * @rule skills.death.no-effect
 */
function living(scene: Scene, skill: Skill): Skilled | undefined {
  const skilled = skills.get(scene.table)[skill];
  return skilled && !isDead(scene, skilled.leader) ? skilled : undefined;
}

/**
 * The seat that has a skill's standing effect now, if any has.
 * @rule skills.standing
 * @rule skills.hidden.bluff
 * @rule skills.capture.use
 */
export function standingHolder(scene: Scene, skill: Skill): Seat | undefined {
  const skilled = living(scene, skill);
  return skilled && !isCaptive(scene, skilled) && !hasEffect(scene, HIDDEN, skilled.seat) ? skilled.seat : undefined;
}

export function hasStanding(scene: Scene, seat: Seat, skill: Skill): boolean {
  return standingHolder(scene, skill) === seat;
}

/** Whether a leader, which may be one of a plan still being made, has a skill. */
export function isSkilledIn(scene: Scene, leader: string | undefined, skill: Skill): boolean {
  return leader !== undefined && living(scene, skill)?.leader === leader;
}

/**
 * Whether a side's revealed plan is led by the leader with this skill, who has not been killed.
 * @rule skills.hidden.used
 */
export function hasBattleEffect(scene: Scene, { plans }: BattleShown, seat: Seat, skill: Skill): boolean {
  return isSkilledIn(scene, plans[seat]?.leader, skill) && living(scene, skill)?.seat === seat;
}

/**
 * Whether a side has a standing effect in a battle: by a leader left shown, or by its own that fights.
 * @rule q.skill-both-halves
 */
export function hasStandingIn(scene: Scene, battle: BattleShown, seat: Seat, skill: Skill): boolean {
  if (!hasBattleEffect(scene, battle, seat, skill)) return hasStanding(scene, seat, skill);
  return bothHalves.in(scene) === 'both' && ownerOf(scene, battle.plans[seat].leader) === seat;
}
