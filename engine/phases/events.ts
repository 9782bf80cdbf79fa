import { PHASE_NAMES, type Phase } from '../board/index.ts';
import { defineEvents, event } from '../kernel/index.ts';

export const turnEvents = defineEvents('turn', {
  setUp: event('game.phases', () => 'The game was set up.'),
  phaseBegan: event(
    'game.phases',
    ({ turn, phase }: { turn: number; phase: Phase }) => `Turn ${turn}: ${PHASE_NAMES[phase]}.`,
  ),
});
