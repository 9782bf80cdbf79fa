import * as z from 'zod';
import { countSchema, EscrowOwed, fundsWithAid, releaseSpice, secret, stormOrder } from '../../board/index.ts';
import {
  amount,
  defineFrame,
  done,
  illegal,
  reply,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type SealedData,
  type SealedShown,
  type Seat,
  type Shows,
} from '../../kernel/index.ts';
import { OpenAuction } from './auction-data.ts';
import { BidCeiling, holdBack, standBid } from './bid.ts';
import { biddingEvents } from './events.ts';
import { mayBid } from './lot.ts';

interface SilentData extends SealedData<number> {
  /** The part of each sealed bid that waits in escrow. */
  held: Record<string, number>;
}

const silentForm: Form<null, number> = {
  type: 'silent-bid',
  label: 'Seal a bid',
  claim: 'richese.silent',
  /** @rule richese.silent */
  fields: (sight) =>
    amount({
      name: 'spice',
      label: 'Bid',
      claim: 'richese.silent',
      min: 0,
      max: BidCeiling.apply(sight, { sealed: true }, fundsWithAid(sight.own)),
      tooHigh: illegal('bidding.funds', 'A bid may not exceed the spice that could pay it.'),
    }),
};

function seal(game: Game, { answers, held }: SilentData, seat: Seat, bid: number): void {
  answers[seat] = bid;
  held[seat] = holdBack(game, seat, bid);
  (game.within(OpenAuction).spoken ??= []).push(seat);
}

/** @rule richese.silent */
function reveal(game: Game, { answers, held }: SilentData): Next {
  const auction = game.within(OpenAuction);
  const bidders = stormOrder(game).filter((seat) => seat in answers);
  const bids = bidders.map((seat) => ({ seat, spice: answers[seat] }));
  game.announce(biddingEvents.bidsOpened({ bids }), [secret.sealed]);
  for (const seat of bidders) {
    releaseSpice(game, seat, held[seat]);
    if (answers[seat] > auction.bid) standBid(game, auction, seat, answers[seat]);
  }
  return done();
}

/** Takes one unseen bid from every seat that may bid, and leaves the best standing in the auction beneath. */
export const SilentBids: FrameDef<SilentData> & Shows<SealedShown<number>> = defineFrame({
  kind: 'silent-bids',
  schema: z.strictObject({
    seats: z.array(seatSchema),
    answers: z.record(seatSchema, countSchema),
    held: z.record(seatSchema, countSchema),
  }),
  show: (_game, { seats, answers }, viewer) => ({
    sealed: seats.filter((seat) => seat in answers),
    mine: (viewer === null ? undefined : answers[viewer]) ?? null,
  }),
  loadProblem(game, { answers, held }) {
    if (game.find(OpenAuction)?.lot?.method !== 'silent') return 'no Silent auction is open';
    return game.rules.seats.every((seat) => seat in answers === seat in held) ? undefined : 'a bid has no escrow';
  },
  steps: {
    seal: {
      claim: 'richese.silent',
      title: () => 'Each player bids in secret, and may bid nothing.',
      awaits: (game, { seats, answers }) =>
        seats.filter((seat) => !(seat in answers) && mayBid(game, seat, game.within(OpenAuction).lot)),
      replies: [reply({ form: silentForm, run: seal })],
      close: reveal,
    },
  },
});

/** For the pack that holds Silent auctions to list. */
export const silentBidding: Part[] = [
  SilentBids,
  EscrowOwed.on((game, seat, owed) => owed + (game.find(SilentBids)?.held[seat] ?? 0)),
];
