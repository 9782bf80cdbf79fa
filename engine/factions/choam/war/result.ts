import type { Game, Part, StageOf } from '../../../kernel/index.ts';
import { BattleDecided, BattleOver, type BattleData } from '../../../phases/index.ts';

/** Reacts to every battle's result: at its stage where there is a winner, and as the battle closes where there is none. */
export function afterResult(
  stage: StageOf<typeof BattleDecided>,
  react: (game: Game, battle: BattleData) => void,
): Part[] {
  return [
    BattleDecided.on(react, stage),
    BattleOver.on((game, battle) => {
      if (battle.winner === null) react(game, battle);
    }, 'terms'),
  ];
}
