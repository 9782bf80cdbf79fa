import { defineEvents, event } from '../../kernel/index.ts';

export const sandtroutEvents = defineEvents('sandtrout', {
  turned: event('cards.sandtrout.alliances', () => 'Sandtrout was turned, and set aside to wait for a worm.'),
  wormHeldOff: event('cards.sandtrout.worm', () => 'Sandtrout held off a worm, and was discarded.'),
});
