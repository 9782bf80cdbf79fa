import { defineEvents, event } from '../../kernel/index.ts';

export const charityEvents = defineEvents('charity', {
  taken: event('charity.top-up', ({ spice }: { spice: number }) => `took ${spice} spice of charity.`),
});
