import { sum } from '../../board/index.ts';
import { defineModifier, type Modifier, type Scene, type Seat } from '../../kernel/index.ts';
import type { Combatant } from './arms.ts';
import { totalStrength } from './plan.ts';
import { opponentOf, type BattleData, type BattleShown } from './sides.ts';
import type { Engagement } from './strength.ts';

/** Strength added to a dial, which costs neither spice nor forces. */
export interface DialBonus {
  strength: number;
  claim: string;
  /** What it comes from, in words. */
  source: string;
  /** It is added to the leader instead, and counts only where the leader's own strength does. */
  onLeader?: boolean;
}

/** `plans` holds the asking side's own plan, and the other's once it is revealed. */
export const DialBonuses: Modifier<Engagement & Pick<BattleData, 'plans'>, DialBonus[]> = defineModifier(
  'battle',
  'DialBonuses',
);

/** Whether surviving leaders, and whatever rides on them, add to the totals. */
export const IsLeaderCounted: Modifier<BattleShown, boolean> = defineModifier('battle', 'IsLeaderCounted');

/** What a side is judged by. */
export interface Score {
  total: number;
  claim: string;
  /** What is counted, in words, where that is not strength. */
  measure?: string;
}

export const Scores = defineModifier<Combatant & { leaderLives: boolean }, Score>('battle', 'Scores').inStages(
  'adjust',
  'replace',
);

export interface TieBreak {
  seat: Seat;
  claim: string;
  /** Follows the score: "as the aggressor". */
  reason: string;
}

export const TieWinner = defineModifier<BattleShown, TieBreak>('battle', 'TieWinner').inStages('aggressor', 'ground');

function bonusesOf(scene: Scene, { battle, seat }: Combatant): DialBonus[] {
  const { territory, plans } = battle;
  return DialBonuses.apply(scene, { territory, opponent: opponentOf(battle, seat), seat, plans }, []);
}

export function dialBonusesOf(scene: Scene, side: Combatant): DialBonus[] {
  return bonusesOf(scene, side).filter(({ onLeader }) => !onLeader);
}

/** What some bonuses add to a total, with the leader counted or not. */
export function bonusTotal(bonuses: readonly DialBonus[], leaderCounts: boolean): number {
  return sum(bonuses.map(({ strength, onLeader }) => (onLeader && !leaderCounts ? 0 : strength)));
}

export function scoreOf(scene: Scene, side: Combatant, leaderLives: boolean): Score {
  const { battle, seat } = side;
  const counts = leaderLives && IsLeaderCounted.apply(scene, battle, true);
  const total =
    totalStrength(scene, battle.plans[seat], counts, battle.plans[opponentOf(battle, seat)].leader) +
    bonusTotal(bonusesOf(scene, side), counts);
  return Scores.apply(scene, { battle, seat, leaderLives }, { total, claim: 'battle.total' });
}

/** @rule battle.tie */
export function tieBreakOf(scene: Scene, battle: BattleShown): TieBreak {
  return TieWinner.apply(scene, battle, { seat: battle.aggressor, claim: 'battle.tie', reason: 'as the aggressor' });
}
