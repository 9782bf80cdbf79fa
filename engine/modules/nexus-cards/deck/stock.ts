import * as z from 'zod';
import { allyOf, AfterStaging, SecretPiles, stormOrder, without } from '../../../board/index.ts';
import {
  defineComponents,
  defineSlice,
  Invariants,
  seatSchema,
  type Components,
  type Game,
  type Hidden,
  type Own,
  type Part,
  type Scene,
  type Seat,
  type Slice,
} from '../../../kernel/index.ts';
import { NEXUS_CARDS, type NexusCard } from './cards.ts';

const cardSchema = z.enum(NEXUS_CARDS);

const nexusCards: Components<NexusCard> = defineComponents('Nexus card', () => NEXUS_CARDS);

function another(card: NexusCard): NexusCard {
  return NEXUS_CARDS[(NEXUS_CARDS.indexOf(card) + 1) % NEXUS_CARDS.length];
}

function definePile(id: string, cards: readonly NexusCard[]): Slice<NexusCard[], Hidden> {
  return defineSlice({
    id,
    zone: 'hidden',
    schema: z.array(cardSchema),
    initial: () => [...cards],
    vary: (pile) => pile.map(another),
  });
}

/** Top card first. */
export const drawPile: Slice<NexusCard[], Hidden> = definePile('nexus-deck', NEXUS_CARDS);
/** Face down, since a card that was never played stays secret. */
export const discardPile: Slice<NexusCard[], Hidden> = definePile('nexus-discards', []);

/** The seats that hold a card, which everybody can see. */
export const nexusHolders: Slice<Seat[]> = defineSlice({
  id: 'nexus-holders',
  zone: 'table',
  schema: z.array(seatSchema),
  initial: (): Seat[] => [],
});

export const heldNexusCard: Slice<NexusCard | null, Own> = defineSlice<NexusCard | null>({
  id: 'nexus-card',
  /** @rule nexus-card.secret */
  zone: { seats: 'all' },
  schema: cardSchema.nullable(),
  initial: () => null,
  vary: (card) => card && another(card),
});

export function holdsNexusCard({ table }: Scene, seat: Seat): boolean {
  return nexusHolders.get(table).includes(seat);
}

function seatsWithCards(game: Game): Seat[] {
  return stormOrder(game).filter((seat) => heldNexusCard.get(game.own(seat)));
}

/** @rule nexus-card.not-treachery */
export function hold(game: Game, seat: Seat, card: NexusCard | null): void {
  heldNexusCard.set(game.own(seat), card);
  nexusHolders.set(game.table, seatsWithCards(game));
}

export function discardHeld(game: Game, seat: Seat): void {
  discardPile.get(game.hidden).push(heldNexusCard.get(game.own(seat)) as NexusCard);
  hold(game, seat, null);
}

function outOfDeck(game: Game): NexusCard[] {
  return [
    ...discardPile.get(game.hidden),
    ...game.rules.seats.flatMap((seat) => heldNexusCard.get(game.own(seat)) ?? []),
  ];
}

/** A position names the cards held, the discards and the top of the deck. The other cards lie under those. */
const completeDeck: Part = AfterStaging.on((game) => {
  const out = outOfDeck(game);
  const top = without(drawPile.get(game.hidden), out);
  drawPile.set(game.hidden, [...top, ...without(NEXUS_CARDS, [...top, ...out])]);
  nexusHolders.set(game.table, seatsWithCards(game));
});

function misplaced(game: Game): string | undefined {
  const cards = [...drawPile.get(game.hidden), ...outOfDeck(game)];
  const all = nexusCards.in(game.rules);
  const [stray] = [...without(all, cards), ...without(cards, all)];
  if (stray) return `the ${stray} Nexus card is not in exactly one place`;
  const holders = seatsWithCards(game);
  if (holders.toSorted().join() !== nexusHolders.get(game.table).toSorted().join())
    return 'the table is wrong about who holds a Nexus card';
  const allied = holders.find((seat) => allyOf(game, seat));
  return allied && `${allied} has both an ally and a Nexus card`;
}

export const nexusStock: Part[] = [
  nexusCards,
  drawPile,
  SecretPiles.add({ slice: drawPile, deck: true }),
  discardPile,
  SecretPiles.add({ slice: discardPile, leave: 'Seats know what they discarded.' }),
  nexusHolders,
  heldNexusCard,
  completeDeck,
  Invariants.add(misplaced),
];
