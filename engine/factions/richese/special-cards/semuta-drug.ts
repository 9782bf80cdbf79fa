import * as z from 'zod';
import { AfterDiscard, countSchema, holds, SecretPiles, type CardId } from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import {
  defineOffer,
  defineSlice,
  openIf,
  seatSchema,
  type Game,
  type Hidden,
  type Part,
  type Seat,
  type Slice,
} from '../../../kernel/index.ts';
import { salvage, SEMUTA } from './salvage.ts';
import { isHalted } from './timing.ts';

/** The cards that one action has put on the pile. */
interface Batch {
  /** Who discarded each, the top card last. */
  seats: Seat[];
  /** The size of the pile afterwards. */
  size: number;
  /** How many actions each seat had taken by then. */
  actions: Record<string, number>;
}

/** Hidden, because a count of actions takes in private ones. */
const latest: Slice<Batch, Hidden> = defineSlice({
  id: 'latest-discards',
  zone: 'hidden',
  schema: z.strictObject({ seats: z.array(seatSchema), size: countSchema, actions: z.record(seatSchema, countSchema) }),
  initial: (): Batch => ({ seats: [], size: 0, actions: {} }),
});

/** @rule cards.semuta.chance */
const noteDiscard: Part = AfterDiscard.on(({ hidden, rules, state: { counters } }, { seat }) => {
  const { seats, size, actions } = latest.get(hidden);
  const together =
    hidden.treacheryDiscards.length === size + 1 &&
    rules.seats.every((each) => actions[each] === counters.actions[each]);
  latest.set(hidden, {
    seats: together ? [...seats, seat] : [seat],
    size: hidden.treacheryDiscards.length,
    actions: { ...counters.actions },
  });
});

/**
 * The latest discards that were not a seat's own.
 * @rule cards.semuta
 */
function freshFor({ hidden }: Game, seat: Seat): CardId[] {
  const { seats, size } = latest.get(hidden);
  const pile = hidden.treacheryDiscards;
  return pile.length === size ? pile.slice(size - seats.length).filter((_card, index) => seats[index] !== seat) : [];
}

/**
 * Nobody is asked. The offer stands until its seat next acts, so it costs no pass and betrays no hand.
 * @rule cards.semuta.chance
 */
function hasChance(game: Game, seat: Seat): boolean {
  const stillFresh = latest.get(game.hidden).actions[seat] === game.state.counters.actions[seat];
  return stillFresh && freshFor(game, seat).length > 0 && !isHalted(game);
}

export const semutaDrug: Part[] = [
  specialCard({
    id: SEMUTA,
    name: 'Semuta Drug',
    copies: 0,
    claim: 'cards.semuta',
    summary: 'Takes a card that another player has just discarded.',
  }),
  latest,
  SecretPiles.add({ slice: latest, leave: 'It records play, and no draw.' }),
  noteDiscard,
  defineOffer({
    form: { type: SEMUTA, label: 'Play Semuta Drug', claim: 'cards.semuta' },
    timing: 'timely',
    params: (game, seat) => openIf(holds(game, seat, SEMUTA) && hasChance(game, seat)),
    run: (game, seat) => salvage(game, { seat, played: SEMUTA, cards: freshFor(game, seat) }),
  }),
];
