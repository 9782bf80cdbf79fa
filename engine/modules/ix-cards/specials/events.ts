import type { PieceId } from '../../../board/index.ts';
import { defineEvents, event } from '../../../kernel/index.ts';

export const ixSpecialEvents = defineEvents('ix-cards-specials', {
  amalLevied: event('cards.amal', () => 'Every faction paid the bank half of the spice behind its shield, rounded up.'),
  amalPaid: event('cards.amal', ({ spice }: { spice: number }) => `paid ${spice} spice.`),
  harvestLost: event('cards.harvester.fresh', () => 'The doubled blow was lost to the storm too.'),
  harvested: event(
    'cards.harvester',
    ({ spice, at }: { spice: number; at: PieceId }, { name }) => `${spice} more spice blew in ${name(at)}.`,
  ),
  thumperWasted: event('q.thumper-timing', () => 'No worm comes on turn 1.'),
});
