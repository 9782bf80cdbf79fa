import { defineOffer, defineRuling, openIf, type Game, type Part, type Ruling, type Seat } from '../../kernel/index.ts';
import { Auction } from './auction.ts';
import { biddingEvents } from './events.ts';
import { passBid, seatToBid } from './turns.ts';

export const bidClock: Ruling<'off' | 'on'> = defineRuling({
  id: 'bid-clock',
  claim: 'q.bid-clock',
  question: 'Does ten seconds of silence count as a pass?',
  readings: {
    off: 'A bidder may take any time.',
    on: 'Any other player may call time on a bidder who has been silent that long.',
  },
  default: () => 'off',
  presets: { landsraad: 'on' },
});

/** @rule q.bid-clock */
function silentBidder(game: Game): Seat | undefined {
  const auction = game.top(Auction, 'bids');
  return auction && bidClock.in(game) === 'on' ? seatToBid(game, auction) : undefined;
}

/**
 * The engine has no clock: as at a real table, the players count the seconds.
 * @rule bidding.time-limit
 */
function callTime(game: Game, caller: Seat): void {
  const bidder = silentBidder(game) as Seat;
  game.tell(caller, biddingEvents.timeCalled({ bidder }));
  game.redirect(Auction, passBid(game, game.within(Auction), bidder));
}

export const callTimeOffer: Part = defineOffer({
  form: { type: 'call-time', label: 'Call time on the bidder', claim: 'bidding.time-limit' },
  timing: 'timely',
  during: [Auction],
  params: (game, seat) => openIf((silentBidder(game) ?? seat) !== seat),
  run: callTime,
});
