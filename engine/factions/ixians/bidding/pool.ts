import * as z from 'zod';
import { Peeks, takeTopCard, type CardId } from '../../../board/index.ts';
import {
  attempt,
  choice,
  defineDecision,
  definePower,
  denyPower,
  seatedSchema,
  shuffled,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Seated,
} from '../../../kernel/index.ts';
import { BiddingChooser, AfterRowSold, AfterRowDealt } from '../../../phases/index.ts';
import { IXIANS } from '../sheet.ts';
import { biddingEvents } from './events.ts';
import { poolSeen, seenCardField, showRow, takeSeen } from './sight.ts';

const CLAIM = 'ixians.bidding.pool';

interface Return {
  card: CardId;
  to: 'top' | 'bottom';
}

const returnForm: Form<null, Return> = {
  type: 'return-card',
  label: 'Put a card back in the deck',
  claim: CLAIM,
  *fields(sight) {
    const card = yield* seenCardField(sight, 'Put back', CLAIM);
    const names = { top: 'On top', bottom: 'At the bottom' };
    return {
      card,
      to: yield* choice({ name: 'to', label: 'Where', claim: CLAIM, values: ['top', 'bottom'] as const, names }),
    };
  },
};

/**
 * @rule ixians.bidding.pool
 * @rule ixians.bidding.shuffle
 */
function putBack(game: Game, { seat }: Seated, { card, to }: Return): void {
  const taken = takeSeen(game, seat, card);
  if (to === 'top') game.hidden.treacheryDeck.unshift(...taken);
  else game.hidden.treacheryDeck.push(...taken);
  game.tellOnly([seat], seat, biddingEvents.cardPutBack({ card, to }));
  game.hidden.row = shuffled(game.random, game.hidden.row);
  game.tell(seat, biddingEvents.rowShuffled());
}

const ReturnCard: FrameDef<Seated> = defineDecision({
  kind: 'return-card',
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} to put one of the cards for auction back in the deck.`,
  form: returnForm,
  run: putBack,
});

const pool: Power<null> = definePower({
  id: CLAIM,
  schema: z.null(),
  /** @rule ixians.bidding.pool */
  resolve(game, { owner }) {
    const extra = takeTopCard(game);
    if (extra === undefined) return game.tell(owner, biddingEvents.noExtraCard());
    game.hidden.row.push(extra);
    showRow(game, owner, CLAIM);
    game.push(ReturnCard, { seat: owner });
  },
  /** @rule ixians.karama.pool */
  deny: (game, use) => denyPower(game, use, biddingEvents.extraCardDenied()),
});

/** @rule ixians.karama.pool */
const declare: Part = AfterRowDealt.on((game) => {
  attempt(
    game,
    pool.use(BiddingChooser.apply(game, IXIANS, IXIANS), 'draw an extra card and look at the cards for auction', null),
  );
}, 'look');

export const auctionPool: Part[] = [
  ReturnCard,
  pool,
  declare,
  Peeks.add({ slice: poolSeen, sees: 'row' }),
  AfterRowSold.on((game) => game.rules.seats.forEach((seat) => poolSeen.set(game.own(seat), []))),
];
