import * as z from 'zod';
import { gain, stormOrder } from '../../board/index.ts';
import {
  defineFrame,
  defineTrigger,
  done,
  waitingShape,
  windowStep,
  type FrameDef,
  type Game,
  type Next,
  type Ruled,
  type Trigger,
  type Waiting,
} from '../../kernel/index.ts';
import { mentatEvents } from './events.ts';
import { checkVictory } from './victory.ts';

export const BeforeVictoryCheck = defineTrigger<void>('mentat', 'BeforeVictoryCheck').inStages(
  'upkeep',
  'place',
  'settle',
);
/** A pack that answers this acts after the pause, and so puts the victory check off until the phase's very end. */
export const BeforeLastVictoryCheck: Trigger<void> = defineTrigger('mentat', 'BeforeLastVictoryCheck');
/** Fires once the game has been won, for whatever has to be settled even so. Its handlers push no frames. */
export const AfterGameWon: Trigger<void> = defineTrigger('mentat', 'AfterGameWon');

function checksLast({ rules }: Ruled): boolean {
  return rules.all(BeforeLastVictoryCheck).length > 0;
}

/**
 * @rule bribe.escrow
 * @rule cancel.moritani-denial.order
 */
function collectBribes(game: Game): Next<'check'> {
  for (const seat of stormOrder(game)) {
    const player = game.table.players[seat];
    if (player.bribes === 0) continue;
    gain(game, seat, player.bribes);
    game.tell(seat, mentatEvents.bribesCollected({ spice: player.bribes }));
    player.bribes = 0;
  }
  BeforeVictoryCheck.fire(game);
  return 'check';
}

function hasEnded(game: Game): boolean {
  const outcome = checkVictory(game);
  if (!outcome) {
    game.announce(mentatEvents.nobodyWon());
    return false;
  }
  game.table.outcome = outcome;
  game.announce(mentatEvents.won({ winners: outcome.winners }, outcome.claim));
  AfterGameWon.fire(game);
  return true;
}

/**
 * @rule mentat.steps
 * @rule auto.no-inferred-skip
 * @rule cancel.moritani-victory
 * @rule cancel.moritani-choam
 */
function endOrPause(game: Game, mentat: Waiting): Next<'pause'> {
  if (!checksLast(game) && hasEnded(game)) return done();
  mentat.waiting = [...game.rules.seats];
  return 'pause';
}

/** @rule choam.worthless.gamont.victory */
function endPause(game: Game): Next<'last-check'> {
  if (!checksLast(game)) return done();
  BeforeLastVictoryCheck.fire(game);
  return 'last-check';
}

export const MentatPhase: FrameDef<Waiting, undefined, 'pause'> = defineFrame({
  kind: 'mentat',
  schema: z.strictObject(waitingShape),
  steps: {
    open: collectBribes,
    check: endOrPause,
    pause: windowStep('ready', {
      claim: 'mentat.steps',
      title: (scene) =>
        checksLast(scene)
          ? 'Pass when ready for the victory check.'
          : 'The turn is over: pass when ready for the next.',
      close: endPause,
    }),
    'last-check'(game: Game): Next {
      hasEnded(game);
      return done();
    },
  },
});
