import { counted } from '../../../board/index.ts';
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

function goesByTotals(game: Game, battle: BattleShown): boolean {
  const arms = sidesOf(battle).map((seat) => armsOf(game, { battle, seat }));
  if (battle.betrayed.length > 0 || DoesExplode.apply(game, arms, false)) return false;
  return !scoreOf(game, { battle, seat: battle.aggressor }, true).measure;
}

function tell(game: Game, side: Combatant): void {
  const { battle, seat } = side;
  const plan = battle.plans[seat];
  for (const { strength, claim, source } of leaderTells(game, side) ? skillBonuses(game, seat, plan) : [])
    game.say(seat, claim, `added ${strength} to ${game.name(plan.leader)}, for ${source}.`);
  const lost = redTape(game, side);
  if (lost > 0)
    game.say(
      seat,
      'skills.bureaucrat.battle',
      `lost ${lost} to the Bureaucrat, for occupying ${counted(lost, 'stronghold')}.`,
    );
}

/** Tells the table what skills have done to the totals that are about to be compared. */
export const tally: Part = BeforeResolution.on((game, battle) => {
  if (goesByTotals(game, battle)) for (const seat of sidesOf(battle)) tell(game, { battle, seat });
}, 'withdrawal');
