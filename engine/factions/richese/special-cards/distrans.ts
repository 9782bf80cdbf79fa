import {
  distinct,
  handOver,
  hasRoom,
  holds,
  otherSeats,
  PartingBar,
  playable,
  playSpecial,
  secret,
  without,
  type CardId,
} from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import { choice, defineOffer, illegal, type Form, type Game, type Part, type Seat } from '../../../kernel/index.ts';
import { bidUnderWay } from '../../../phases/index.ts';
import { fullHand } from '../full-hands.ts';
import { specialCardEvents } from './events.ts';

const CARD = 'distrans';
const claim = 'cards.distrans';

interface Message {
  card: CardId;
  to: Seat;
}

const distransForm: Form<{ bidding: boolean }, Message> = {
  type: CARD,
  label: 'Play Distrans',
  claim,
  /** @rule q.distrans-bid */
  barred(sight, { bidding }) {
    if (bidding) return illegal('q.distrans-bid', 'Distrans must wait until this card has been sold.');
    if (playable(sight.own).length < 2) return illegal(claim, 'There is no other card to give.');
    return fullHand.refusalOfAll(sight, sight.seat, otherSeats(sight, sight.seat));
  },
  /** @rule cards.distrans */
  *fields(sight) {
    const card = yield* choice({
      name: 'card',
      label: 'Card',
      claim,
      of: 'card',
      values: distinct(without(playable(sight.own), [CARD])),
      check: (card) => PartingBar.check(sight, { card }),
    });
    const to = yield* choice({
      name: 'to',
      label: 'To',
      claim,
      of: 'faction',
      values: otherSeats(sight, sight.seat),
      check: (seat) => fullHand.refusal(sight, sight.seat, seat),
    });
    return { card, to };
  },
};

/**
 * The size of a hand is a secret, so a full one is found out only by trying it, in the open.
 * @rule cards.distrans
 * @rule cards.richese.no-cancel
 * @rule auto.three-tries.full-hand
 */
function send(game: Game, seat: Seat, { card, to }: Message): void {
  const size = [secret.handSize(to)];
  if (!hasRoom(game, to)) {
    fullHand.count(game, seat, to);
    return game.tell(seat, specialCardEvents.noRoomForCard({ to }), size);
  }
  playSpecial(game, seat, CARD, claim);
  handOver(game, seat, to, card);
  game.tell(seat, specialCardEvents.distransPlayed({ to }), size);
  game.tellOnly([seat, to], seat, specialCardEvents.cardHandedOver({ card }), [secret.hand(seat)]);
}

export const distrans: Part[] = [
  specialCard({
    id: CARD,
    name: 'Distrans',
    copies: 0,
    claim,
    summary: 'At any time but during a bid, gives another of your cards to a player who has room.',
  }),
  defineOffer({
    form: distransForm,
    timing: 'any-time',
    params: (game, seat) => (holds(game, seat, CARD) ? { bidding: bidUnderWay(game) } : undefined),
    run: send,
  }),
];
