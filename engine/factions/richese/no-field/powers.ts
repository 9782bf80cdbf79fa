import { stacksOf, StandIns, totalOf } from '../../../board/index.ts';
import { Invariants, type Game, type PartGroup } from '../../../kernel/index.ts';
import { RICHESE } from '../sheet.ts';
import { noFieldBattles } from './battle.ts';
import { noFieldEvents } from './events.ts';
import { landing, Landing } from './landing.ts';
import { lending } from './lend.ts';
import { revealing } from './reveal.ts';
import { shipNoField } from './ship.ts';
import { faceDown, faceUp } from './token.ts';

/** @rule richese.no-field.tokens */
function tokenHasNumber(game: Game): string | undefined {
  const placed = totalOf(stacksOf(game, RICHESE)).elite;
  const numbered = faceDown.get(game.own(RICHESE)) !== null;
  if (placed > 1) return 'more than one No-Field is on the board';
  if (placed === 1) return numbered ? undefined : 'the No-Field on the board has no number';
  return numbered && !game.find(Landing) ? 'a No-Field has a number but is not on the board' : undefined;
}

export const richeseNoField: PartGroup = {
  parts: [
    noFieldEvents,
    StandIns.add(RICHESE),
    faceDown,
    faceUp,
    Invariants.add(tokenHasNumber),
    shipNoField,
    ...landing,
    ...lending,
    ...revealing,
    ...noFieldBattles,
  ],
};
