import { defineEvents, event } from '../../kernel/index.ts';

export const revivalEvents = defineEvents('revival', {
  lapsed: event('revival.lapse', () => 'did not make that revival, and paid nothing.'),
  paid: event('revival.force-cost', ({ spice }: { spice: number }) => `paid ${spice} spice for that.`),
});
