import * as z from 'zod';
import { allyOf, handLimit, handOver, playable, secret, type CardId } from '../../../board/index.ts';
import { KARAMA } from '../../../cards/karama/card.ts';
import {
  attempt,
  defineOffer,
  definePower,
  defineRuling,
  denyPower,
  isDenied,
  openIf,
  pendingUses,
  type Game,
  type Part,
  type Power,
  type Ruling,
  type Seat,
  type Sight,
  type Use,
} from '../../../kernel/index.ts';
import {
  mayYetWin,
  pledge,
  pledgeField,
  pledgeProblem,
  pledgeShape,
  redeem,
  type Pledge,
} from '../../../phases/index.ts';
import { cache, CACHE } from '../cache.ts';
import { fullHand, roomMade } from '../full-hands.ts';
import { RICHESE } from '../sheet.ts';
import { auctionEvents } from './events.ts';

const CLAIM = 'richese.alliance.gift';

const retry: Ruling<'next-phase' | 'at-once'> = defineRuling({
  id: 'gift-retry',
  claim: 'q.gift-retry',
  question: 'When may Richese give a card again, after a Karama has stopped a gift?',
  readings: {
    'next-phase': 'Not until the next phase.',
    'at-once': 'At once.',
  },
  default: () => 'next-phase',
});

/**
 * Copies of a card are not told apart, so any Karama counts while the cache's own is in circulation.
 * @rule q.gift-karama
 */
function isRicheseCard({ own, table }: Sight, card: CardId): boolean {
  return card === KARAMA ? !cache.get(own).includes(card) && !table.removedCards.includes(card) : CACHE.includes(card);
}

function giftable(sight: Sight): CardId[] {
  return playable(sight.own).filter((card) => isRicheseCard(sight, card));
}

/**
 * A bid that may yet win has first call on a place in the hand.
 * @rule richese.alliance.gift
 */
function hasPlace(game: Game, ally: Seat): boolean {
  return game.own(ally).hand.length + Number(mayYetWin(game, ally)) < handLimit(game, ally);
}

/**
 * Outside Bidding a hand's size is secret, so a gift is tried before it is known to fit.
 * @rule richese.alliance.gift
 * @rule auto.three-tries.full-hand
 */
function deliver(game: Game, { data }: Use<Pledge>): void {
  const ally = allyOf(game, RICHESE) as Seat;
  redeem(game, data);
  const reveals = [secret.handSize(ally)];
  if (!hasPlace(game, ally)) {
    fullHand.count(game, RICHESE, ally);
    return game.tell(ally, auctionEvents.noRoomForGift(), reveals);
  }
  handOver(game, RICHESE, ally, data.card);
  game.tell(RICHESE, auctionEvents.giftGiven({ ally }), reveals);
  game.tellOnly([RICHESE, ally], ally, auctionEvents.giftReceived({ card: data.card }));
}

const gift: Power<Pledge> = definePower({
  id: CLAIM,
  schema: z.strictObject(pledgeShape),
  loadProblem: (game, use) => (allyOf(game, RICHESE) === null ? 'Richese has no ally' : pledgeProblem(game, use)),
  resolve: deliver,
  /**
   * @rule richese.karama.gift
   * @rule q.gift-retry
   */
  deny(game, use) {
    redeem(game, use.data);
    denyPower(game, use, auctionEvents.giftDenied(), retry.in(game) === 'next-phase' ? 'phase' : undefined);
  },
});

/** @rule richese.alliance.gift */
function mayGive(game: Game, seat: Seat): boolean {
  if (seat !== RICHESE || allyOf(game, seat) === null) return false;
  return giftable(game.sight(seat)).length > 0 && !isDenied(game, gift) && pendingUses(game, gift).length === 0;
}

export const allyGift: Part[] = [
  retry,
  gift,
  ...roomMade,
  defineOffer({
    form: {
      type: 'gift-card',
      label: 'Give ally a Richese card',
      claim: CLAIM,
      barred: (sight) => fullHand.refusal(sight, RICHESE, allyOf(sight, RICHESE) as Seat),
      fields: (sight) => pledgeField(sight, CLAIM, giftable(sight)),
    },
    timing: 'any-time',
    seat: RICHESE,
    params: (game, seat) => openIf(mayGive(game, seat)),
    run: (game, seat, card) =>
      attempt(game, gift.use(seat, 'give their ally a Richese card', pledge(game, seat, card))),
  }),
];
