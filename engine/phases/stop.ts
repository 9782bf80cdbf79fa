// A staged position may ask play to wait as a phase ends, before the next one runs on by itself.
import * as z from 'zod';
import {
  defineEffect,
  defineFrame,
  done,
  waitingShape,
  windowStep,
  type EffectDef,
  type FrameDef,
  type Part,
  type Waiting,
} from '../kernel/index.ts';
import { AfterPhase } from './turn.ts';

/** Holds the phase. */
export const StopAfter: EffectDef<string> = defineEffect<string>('stop-after', 'cleared');

const Stop: FrameDef<Waiting> = defineFrame({
  kind: 'stop',
  schema: z.strictObject(waitingShape),
  steps: {
    wait: windowStep('ready', {
      claim: 'game.phases',
      title: () => 'This phase is over. Pass to go on.',
      close: () => done(),
    }),
  },
});

const stopIfAsked: Part = AfterPhase.on((game, phase) => {
  if (StopAfter.get(game) !== phase) return;
  StopAfter.clear(game);
  game.push(Stop, { waiting: [...game.rules.seats] });
}, 'stop');

export const stop: Part[] = [StopAfter, Stop, stopIfAsked];
