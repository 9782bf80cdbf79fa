import * as z from 'zod';
import { gain, namesOf } from '../../board/index.ts';
import {
  defineFrame,
  defineTrigger,
  done,
  waitingShape,
  windowStep,
  type FrameDef,
  type Game,
  type Next,
  type Trigger,
  type Waiting,
} from '../../kernel/index.ts';
import { checkVictory } from './victory.ts';

export const BeforeVictoryCheck: Trigger<void> = defineTrigger('before-victory-check', ['place', 'settle']);

/** @rule bribe.escrow */
function collectBribes(game: Game): Next {
  for (const seat of game.rules.seats) {
    const player = game.table.players[seat];
    if (player.bribes === 0) continue;
    gain(game, seat, player.bribes);
    game.say(seat, 'bribe.escrow', `collected ${player.bribes} spice in bribes.`);
    player.bribes = 0;
  }
  BeforeVictoryCheck.fire(game);
  return 'check';
}

/**
 * @rule mentat.steps
 * @rule auto.no-inferred-skip
 * @rule cancel.moritani-victory
 */
function endOrPause(game: Game, mentat: Waiting): Next {
  const outcome = checkVictory(game);
  if (outcome) {
    game.table.outcome = outcome;
    game.log(outcome.claim, `${namesOf(game, outcome.winners)} won the game.`);
    return done();
  }
  game.log('mentat.steps', 'Nobody has won.');
  mentat.waiting = [...game.rules.seats];
  return 'pause';
}

export const MentatPhase: FrameDef<Waiting> = defineFrame({
  kind: 'mentat',
  schema: z.strictObject(waitingShape),
  steps: {
    open: collectBribes,
    check: endOrPause,
    pause: windowStep<Waiting>('ready', {
      claim: 'mentat.steps',
      title: () => 'The turn is over: pass when ready for the next.',
      close: () => done(),
    }),
  },
});
