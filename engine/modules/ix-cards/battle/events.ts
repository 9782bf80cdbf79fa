import { defineEvents, event } from '../../../kernel/index.ts';

export const ixBattleEvents = defineEvents('ix-cards-battle', {
  toothUsed: event('cards.poison-tooth.choice', () => 'bit down on the Poison Tooth.'),
  toothWithheld: event('cards.poison-tooth.choice', () => 'left the Poison Tooth unused.'),
});
