import type { Game, Part } from '../../../kernel/index.ts';
import {
  armsOf,
  BeforeResolution,
  DoesExplode,
  scoreOf,
  sidesOf,
  type BattleShown,
  type Combatant,
} from '../../../phases/index.ts';
import { skillBonuses } from './bonuses.ts';
import { leaderTells, redTape } from './bureaucrat.ts';
import { strengthEvents } from './events.ts';

function goesByTotals(game: Game, battle: BattleShown): boolean {
  const arms = sidesOf(battle).map((seat) => armsOf(game, { battle, seat }));
  if (battle.betrayed.length > 0 || DoesExplode.apply(game, arms, false)) return false;
  return !scoreOf(game, { battle, seat: battle.aggressor }, true).measure;
}

function tell(game: Game, side: Combatant): void {
  const { battle, seat } = side;
  const plan = battle.plans[seat];
  for (const { strength, claim, skill } of leaderTells(game, side) ? skillBonuses(game, seat, plan) : [])
    game.tell(seat, strengthEvents.bonusAdded({ strength, leader: plan.leader, skill }, claim));
  const lost = redTape(game, side);
  if (lost > 0) game.tell(seat, strengthEvents.lostToBureaucrat({ lost }));
}

/** Tells the table what skills have done to the totals that are about to be compared. */
export const tally: Part = BeforeResolution.on((game, battle) => {
  if (goesByTotals(game, battle)) for (const seat of sidesOf(battle)) tell(game, { battle, seat });
}, 'withdrawal');
