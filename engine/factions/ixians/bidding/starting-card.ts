import { otherSeats, secret, takeTopCard, type CardId } from '../../../board/index.ts';
import {
  defineDecision,
  seatedSchema,
  shuffled,
  type FrameDef,
  type Game,
  type Part,
  type Seated,
} from '../../../kernel/index.ts';
import { BeforeTreachery, StartingCards } from '../../../phases/index.ts';
import { IXIANS } from '../sheet.ts';
import { biddingEvents } from './events.ts';
import { poolSeen, seenCardField, showRow, takeSeen } from './sight.ts';

const CLAIM = 'ixians.starting-card';

/** @rule ixians.starting-card */
function keepAndDeal(game: Game, { seat }: Seated, card: CardId): void {
  game.own(seat).hand.push(...takeSeen(game, seat, card));
  poolSeen.set(game.own(seat), []);
  game.tell(seat, biddingEvents.startingCardsDealt());
  game.tellOnly([seat], seat, biddingEvents.startingCardKept({ card }), [secret.row]);
  const rest = shuffled(game.random, game.hidden.row.splice(0));
  for (const [index, other] of otherSeats(game, seat).entries()) {
    game.own(other).hand.push(rest[index]);
    game.tellOnly([other], other, biddingEvents.startingCardReceived({ card: rest[index] }), [
      secret.row,
      secret.random,
    ]);
  }
}

const KeepCard: FrameDef<Seated> = defineDecision({
  kind: 'starting-card',
  schema: seatedSchema,
  title: () => 'Ixians to keep one of the starting Treachery cards.',
  form: {
    type: 'starting-card',
    label: 'Keep a starting card',
    claim: CLAIM,
    fields: (sight) => seenCardField(sight, 'Keep', CLAIM),
  },
  run: keepAndDeal,
});

/** @rule ixians.starting-card */
const drawForAll: Part = BeforeTreachery.on((game) => {
  game.hidden.row.push(...game.rules.seats.flatMap(() => takeTopCard(game) ?? []));
  showRow(game, IXIANS, CLAIM);
  game.push(KeepCard, { seat: IXIANS });
});

/**
 * The Ixian deal is each seat's first card. Any other is drawn as usual.
 * @rule ixians.starting-card.harkonnen
 */
const oneFewer: Part = StartingCards.on((_scene, _seat, cards) => cards - 1, 'adjust');

export const startingCard: Part[] = [KeepCard, drawForAll, oneFewer];
