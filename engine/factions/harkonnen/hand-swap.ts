import * as z from 'zod';
import { cardForm, counted, handOver, otherSeats, playable, secret, type CardId } from '../../board/index.ts';
import { defineSpecialKarama, specialReady, spendSpecial } from '../../cards/karama/special.ts';
import {
  amount,
  choice,
  defineDecision,
  defineRuling,
  seatSchema,
  seatsIn,
  shuffled,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
} from '../../kernel/index.ts';
import { Auction, type Targeting } from '../../phases/index.ts';
import { harkonnenEvents } from './events.ts';
import { HARKONNEN } from './sheet.ts';

const swapSize: Ruling<'up-to-four' | 'chosen' | 'whole-hand'> = defineRuling({
  id: 'hand-swap',
  claim: 'q.hand-swap',
  question: 'How many cards does the Harkonnen special Karama take?',
  readings: {
    'up-to-four': 'As many as Harkonnen choose, up to 4.',
    chosen: 'As many as Harkonnen choose.',
    'whole-hand': 'The whole hand.',
  },
  default: () => 'up-to-four',
  presets: { 'treachery-online': 'whole-hand', landsraad: 'whole-hand' },
  formerly: 'chosen',
});

const CLAIM = 'harkonnen.special-karama';

/** @rule q.hand-swap */
export function mostTaken(scene: Scene, handSize: number): number {
  return swapSize.in(scene) === 'up-to-four' ? Math.min(handSize, 4) : handSize;
}

interface Swap extends Targeting {
  /** How many cards are to be taken, or are still to go back. */
  cards: number;
}

/** @rule harkonnen.special-karama */
function giveBack(game: Game, swap: Swap, card: CardId): void {
  const { seat, target, cards } = swap;
  handOver(game, seat, target, card);
  game.tellOnly([seat, target], seat, harkonnenEvents.cardGivenBack({ to: target, card }));
  if (cards > 1) game.push(GiveBack, { ...swap, cards: cards - 1 });
}

const GiveBack: FrameDef<Swap> = defineDecision({
  kind: 'give-back',
  schema: z.strictObject({ seat: seatSchema, target: seatSchema, cards: z.int().positive() }),
  title: ({ rules }, { target, cards }) => `Harkonnen owe ${rules.name(target)} ${counted(cards, 'card')}.`,
  halts: true,
  form: cardForm('give-back', 'Give a card back', CLAIM),
  run: giveBack,
});

/** @rule harkonnen.special-karama */
function takeBlind(game: Game, seat: Seat, { target, cards }: Omit<Swap, 'seat'>): void {
  spendSpecial(game, seat, CLAIM);
  const taken = shuffled(game.random, playable(game.own(target))).slice(0, cards);
  for (const card of taken) handOver(game, target, seat, card);
  game.tell(seat, harkonnenEvents.cardsTaken({ cards: taken.length, from: target }));
  game.tellOnly([seat, target], seat, harkonnenEvents.cardsReceived({ cards: taken }), [
    secret.hand(target),
    secret.random,
  ]);
  if (taken.length > 0) game.push(GiveBack, { seat, target, cards: taken.length });
}

/**
 * Its parameters are the sizes of the other hands that hold anything, which are public in Bidding.
 * @rule q.hand-swap
 */
export const swapForm: Form<Record<string, number>, Omit<Swap, 'seat'>> = {
  type: 'karama-swap',
  label: 'Karama: swap cards',
  claim: CLAIM,
  /** @rule q.hand-swap */
  *fields(sight, hands) {
    const target = yield* choice({
      name: 'target',
      label: 'Take from',
      claim: CLAIM,
      of: 'faction',
      values: seatsIn(hands),
    });
    return {
      target,
      cards: yield* amount({
        name: 'cards',
        label: 'Cards',
        claim: CLAIM,
        min: swapSize.in(sight) === 'whole-hand' ? hands[target] : 1,
        max: mostTaken(sight, hands[target]),
      }),
    };
  },
};

export const handSwap: Part[] = [
  swapSize,
  GiveBack,
  defineSpecialKarama({
    form: swapForm,
    timing: 'timely',
    seat: HARKONNEN,
    during: [Auction],
    params(game, seat) {
      if (!specialReady(game, seat)) return undefined;
      const hands = otherSeats(game, seat)
        .map((other) => [other, game.own(other).hand.length] as const)
        .filter(([, size]) => size > 0);
      return hands.length > 0 ? Object.fromEntries(hands) : undefined;
    },
    run: takeBlind,
  }),
];
