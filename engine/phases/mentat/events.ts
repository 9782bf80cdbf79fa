import { namesOf } from '../../board/index.ts';
import { defineEvents, event, type Seat } from '../../kernel/index.ts';

export const mentatEvents = defineEvents('mentat', {
  bribesCollected: event('bribe.escrow', ({ spice }: { spice: number }) => `collected ${spice} spice in bribes.`),
  nobodyWon: event('mentat.steps', () => 'Nobody has won.'),
  severalSidesQualified: event('q.simultaneous-win', () => 'More than one side met a condition for victory.'),
  won: event(
    null,
    ({ winners }: { winners: readonly Seat[] }, wording) => `${namesOf(wording, winners)} won the game.`,
  ),
});
