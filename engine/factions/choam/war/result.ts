import type { Game, Part, StageOf } from '../../../kernel/index.ts';
import { AfterSpoils, AfterBattle, type BattleData } from '../../../phases/index.ts';

/** Reacts to every battle's result: at its stage where there is a winner, and as the battle closes where there is none. */
export function afterResult(
  stage: StageOf<typeof AfterSpoils>,
  react: (game: Game, battle: BattleData) => void,
): Part[] {
  return [
    AfterSpoils.on(react, stage),
    AfterBattle.on((game, battle) => {
      if (battle.winner === null) react(game, battle);
    }, 'terms'),
  ];
}
