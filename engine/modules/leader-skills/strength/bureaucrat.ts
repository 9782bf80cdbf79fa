import { occupies, strongholdsInPlay } from '../../../board/index.ts';
import type { Part, Scene, Seat } from '../../../kernel/index.ts';
import { causeOfDeath, IsLeaderCounted, opponentOf, Scores, type Combatant } from '../../../phases/index.ts';
import { hasBattleEffect } from '../deck/skilled.ts';

/**
 * @rule skills.bureaucrat.battle
 * @rule skills.bureaucrat.count
 */
export function strongholdsOccupied(scene: Scene, seat: Seat): number {
  return strongholdsInPlay(scene).filter((land) => occupies(scene, seat, land)).length;
}

/**
 * Whether a side's leader comes through the weapons, in a battle where leaders count.
 * @rule skills.death.no-effect
 * @rule q.skill-artillery
 */
export function leaderTells(scene: Scene, side: Combatant): boolean {
  return causeOfDeath(scene, side) === null && IsLeaderCounted.apply(scene, side.battle, true);
}

/**
 * What a side loses to a Bureaucrat that it faces.
 * @rule skills.bureaucrat.battle
 */
export function redTape(scene: Scene, { battle, seat }: Combatant): number {
  const enemy = opponentOf(battle, seat);
  const applies = hasBattleEffect(scene, battle, enemy, 'bureaucrat') && leaderTells(scene, { battle, seat: enemy });
  return applies ? strongholdsOccupied(scene, seat) : 0;
}

/** @rule skills.bureaucrat.count */
export const bureaucrat: Part = Scores.on(
  (scene, side, score) => ({ ...score, total: score.total - redTape(scene, side) }),
  'adjust',
);
