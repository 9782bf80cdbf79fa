import * as z from 'zod';
import { factionOf, PiecesElsewhere, removeOne, secret, type LeaderId } from '../../board/index.ts';
import { defineSlice, pickAtRandom, type Part, type Slice } from '../../kernel/index.ts';
import { BeforeTraitors } from '../../phases/index.ts';
import { ecazEvents } from './events.ts';
import { ECAZ } from './sheet.ts';

/** The leader whose Traitor card lies face up, out of the deck. */
export const loyalLeader: Slice<LeaderId | null> = defineSlice({
  id: 'loyal-leader',
  zone: 'table',
  schema: z.string().nullable(),
  initial: () => null,
});

/**
 * It happens during set-up, where no window opens.
 * @rule ecaz.loyalty
 * @rule ecaz.loyalty-karama
 */
const showLoyalLeader: Part = BeforeTraitors.on((game) => {
  const { id } = pickAtRandom(game.random, factionOf(game, ECAZ).leaders);
  removeOne(game.hidden.traitorDeck, id);
  loyalLeader.set(game.table, id);
  game.tell(ECAZ, ecazEvents.loyalLeaderShown({ leader: id }), [secret.random]);
});

export const loyalty: Part[] = [
  loyalLeader,
  showLoyalLeader,
  PiecesElsewhere.on(({ table }, stock, held) => {
    const leader = loyalLeader.get(table);
    return stock === 'Traitor card' && leader !== null ? [...held, leader] : held;
  }),
];
