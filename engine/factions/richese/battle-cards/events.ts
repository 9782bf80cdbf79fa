import type { LeaderId } from '../../../board/index.ts';
import { defineEvents, event } from '../../../kernel/index.ts';

export const battleCardEvents = defineEvents('richese-battle-cards', {
  snooperAdded: event('cards.portable-snooper', () => 'added the Portable Snooper to their plan.'),
  poisoned: event(
    'cards.residual-poison.pool',
    ({ leader }: { leader: LeaderId }, { name }) => `The poison had been given to ${name(leader)}.`,
  ),
  noneToPoison: event('cards.residual-poison.pool', () => 'had no leader within its reach.'),
  stoneBurnerSet: event(
    'cards.stone-burner.choice',
    ({ kill }: { kill: boolean }) => `set the Stone Burner to ${kill ? 'kill' : 'spare'} both leaders.`,
  ),
});
