import * as z from 'zod';
import { Peeks, secret, WORM, type SpiceCard } from '../../board/index.ts';
import {
  definePower,
  defineSlice,
  denyPower,
  type Own,
  type Part,
  type Power,
  type Slice,
} from '../../kernel/index.ts';
import { MovementPhasePowers, BeforePhase, topSpiceCard } from '../../phases/index.ts';
import { atreidesEvents } from './events.ts';
import { ATREIDES } from './sheet.ts';

/** The top Spice card, from when it is seen until it is turned. */
export const nextBlow: Slice<SpiceCard | null, Own> = defineSlice({
  id: 'spice-peek',
  zone: { seats: [ATREIDES] },
  schema: z.string().nullable(),
  initial: () => null,
  vary: (card) => card && (card === WORM ? 'red-chasm' : WORM),
});

const peek: Power<null> = definePower({
  id: 'atreides.spice-peek',
  schema: z.null(),
  /** @rule atreides.spice-peek */
  resolve(game) {
    const card = topSpiceCard(game);
    nextBlow.set(game.own(ATREIDES), card);
    game.tellOnly([ATREIDES], ATREIDES, atreidesEvents.spiceCardSeen({ card }), [secret.spiceDeck, secret.random]);
  },
  /** @rule karama.atreides-spice */
  deny: (game, use) => denyPower(game, use, atreidesEvents.spiceCardUnseen()),
});

export const spicePeek: Part[] = [
  nextBlow,
  Peeks.add({ slice: nextBlow, sees: 'top-of-spice-deck' }),
  peek,
  MovementPhasePowers.on(() => peek.use(ATREIDES, 'look at the next Spice card', null)),
  BeforePhase.on((game, phase) => {
    if (phase === 'spice-blow') nextBlow.set(game.own(ATREIDES), null);
  }),
];
