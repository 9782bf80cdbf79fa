import type { JSX } from 'preact';
import {
  stormOrder,
  type AuctionShown,
  type BattleShown,
  type BiddingShown,
  type Scene,
  type Table,
  type View,
} from '../../../../engine/core.ts';
import { businessOf } from '../business.ts';
import { Card, Mark, SeatName } from '../tokens.tsx';
import { peekedCard, undrawnSlicesOf, type Fact } from '../facts.ts';
import { counted } from '../words.ts';
import { Battle } from './Battle.tsx';
import { Worded } from './Entry.tsx';

interface BusinessProps {
  scene: Scene;
  /** The reader's view first, then any others that the reader may see. */
  views: readonly View[];
  fought?: BattleShown;
  atReveal?: Table;
}

interface AuctionProps {
  scene: Scene;
  auction: AuctionShown;
  bidding: BiddingShown;
  /** The card on the block, if the reader has seen it. */
  card?: string;
}

const METHODS = { normal: 'Auction', 'once-around': 'Once Around auction', silent: 'Silent auction' } as const;

function Auction({ scene, auction, bidding, card }: AuctionProps): JSX.Element {
  const { rules } = scene;
  const { bid, bidder, opener, passed, lot } = auction;
  return (
    <div class="dt-business dt-auction" data-business="auction">
      <p class="dt-caption">
        {lot
          ? `${METHODS[lot.method]} by ${rules.name(lot.seller)}`
          : `Auction: ${counted(bidding.cardsLeft, 'card')} left in the row`}
      </p>
      <p class="dt-lots" aria-hidden="true">
        {Array.from({ length: bidding.cardsLeft }, (_, index) => (
          <span key={index} />
        ))}
      </p>
      <div>
        <p class="dt-bid" data-bid={bid}>
          {bidder ? (
            <>
              <b>{bid} spice</b> <SeatName rules={rules} seat={bidder} />
            </>
          ) : (
            `No bid yet; ${rules.name(opener)} to open`
          )}
        </p>
        {lot?.shown && (
          <p>
            For <Card rules={rules} id={lot.shown} />
          </p>
        )}
        {card && !lot?.shown && (
          <p>
            For <Card rules={rules} id={card} /> <span class="dt-hint">(seen in secret)</span>
          </p>
        )}
        {passed.length > 0 && (
          <p class="dt-row dt-hint">
            Passed:
            {stormOrder(scene)
              .filter((seat) => passed.includes(seat))
              .map((seat) => (
                <span key={seat} role="img" aria-label={rules.name(seat)} title={rules.name(seat)}>
                  <Mark seat={seat} />
                </span>
              ))}
          </p>
        )}
      </div>
    </div>
  );
}

/** What matters just now, and has no place on the map or at a seat. */
function notesOf(scene: Scene, views: readonly View[]): Fact[] {
  const { rules, table } = scene;
  const blows = table.phase === 'spice-blow' ? table.lastBlows.filter((at) => at !== null) : [];
  const offers = businessOf(views[0]).nexus?.proposals.filter(({ open }) => open) ?? [];
  const sealed = views.flatMap((view): Fact[] => {
    const { 'storm-dials': dial, 'silent-bids': bid } = businessOf(view);
    const mine = (dial ?? bid)?.mine ?? null;
    if (view.seat === null || mine === null) return [];
    return [[dial ? 'Storm dial' : 'Silent bid', `${rules.name(view.seat)} has sealed ${mine}`]];
  });
  return [
    ...blows.map((at): Fact => ['Last blow', rules.name(at)]),
    ...offers.map(({ from, to }): Fact => ['Alliance', `${rules.name(from)} has offered one to ${rules.name(to)}`]),
    ...sealed,
    ...undrawnSlicesOf(scene, table.packs),
  ];
}

/** What is under way: a battle, an auction, and anything that packs keep in public. */
export function Business({ scene, views, fought, atReveal }: BusinessProps): JSX.Element {
  const { battle, auction, bidding } = businessOf(views[0]);
  const notes = notesOf(scene, views);
  const past = fought && !(battle && battle.aggressor in battle.plans) ? fought : undefined;
  return (
    <>
      {past && <Battle scene={scene} battle={past} views={views} atReveal={atReveal} over />}
      {battle && <Battle scene={scene} battle={battle} views={views} atReveal={atReveal} />}
      {auction && bidding && <Auction scene={scene} auction={auction} bidding={bidding} card={peekedCard(views)} />}
      {notes.length > 0 && (
        <dl class="dt-facts">
          <Worded facts={notes} />
        </dl>
      )}
    </>
  );
}
