import * as z from 'zod';
import { PHASE_NAMES } from '../../../board/index.ts';
import {
  defineFrame,
  done,
  waitingShape,
  windowStep,
  type FrameDef,
  type Part,
  type Waiting,
} from '../../../kernel/index.ts';
import { AfterPhaseAnnounced } from '../../../phases/index.ts';

/** The moment before a phase, in which Amal and Thumper are played. */
export const PhaseStart: FrameDef<Waiting> = defineFrame({
  kind: 'phase-start',
  schema: z.strictObject(waitingShape),
  steps: {
    window: windowStep('brief', {
      claim: 'cards.amal.window',
      title: ({ table: { phase } }) =>
        `${PHASE_NAMES[phase]} is about to begin: ${phase === 'spice-blow' ? 'Amal or Thumper' : 'Amal'} may be played.`,
      close: () => done(),
    }),
  },
});

/**
 * Everybody is asked, since nobody knows who holds the cards.
 * @rule cards.amal.window
 */
const askEverybody: Part = AfterPhaseAnnounced.on((game, phase) => {
  if (phase !== 'setup') game.push(PhaseStart, { waiting: [...game.rules.seats] });
});

export const phaseStart: Part[] = [PhaseStart, askEverybody];
