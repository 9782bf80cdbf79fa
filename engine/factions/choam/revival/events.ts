import { defineEvents, event } from '../../../kernel/index.ts';

export const revivalEvents = defineEvents('choam-revival', {
  bargainDenied: event('choam.karama.revival', () => 'had to revive at the usual price and limit this turn.'),
  freeRevivalBarred: event('choam.worthless.la-la-la', () => 'could take no more free revival this turn.'),
});
