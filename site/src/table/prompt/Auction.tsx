import type { JSX } from 'preact';
import {
  handLimit,
  shown,
  SilentBids,
  type AuctionShown,
  type BiddingShown,
  type Scene,
  type Seat,
  type View,
} from '../../../../engine/core.ts';
import { foreseen } from '../facts.ts';
import { Card, SeatName } from '../tokens.tsx';
import { counted } from '../words.ts';

interface AuctionProps {
  scene: Scene;
  auction: AuctionShown;
  bidding: BiddingShown;
  views: readonly View[];
}

const METHODS = {
  normal: ['Auction', ''],
  'once-around': ['Once Around auction', 'One turn each, in this order.'],
  silent: ['Silent auction', 'One secret bid each. A tie goes to the earlier in storm order.'],
} as const;

function standingOf({ scene, auction, bidding, views: [view] }: AuctionProps, seat: Seat): string {
  const { question } = view;
  if (seat === auction.bidder) return 'leads';
  if (auction.out.includes(seat)) return bidding.hands[seat] >= handLimit(scene, seat) ? 'hand full' : 'out';
  if (shown(view, SilentBids)?.sealed.includes(seat)) return 'sealed';
  if (['auction', 'silent-bids'].includes(question?.kind ?? '') && question?.awaiting.includes(seat)) return 'to bid';
  return auction.passed.includes(seat) ? 'passed' : '';
}

/** The card on the block, the standing bid, and how each bidder stands, in the order of turns. */
export function Auction(props: AuctionProps): JSX.Element {
  const { scene, auction, bidding, views } = props;
  const { rules } = scene;
  const { bid, bidder, order, lot } = auction;
  const peeked = foreseen(
    scene,
    'auction',
    views.map(({ own }) => own),
  );
  const card = lot?.shown ?? Object.values(peeked).find((id) => typeof id === 'string');
  const [method, terms] = METHODS[lot?.method ?? 'normal'];
  return (
    <div class="dt-frame dt-auction" data-frame="auction">
      <p class="dt-caption">
        {lot
          ? `${method} by ${rules.name(lot.seller)}`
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
          ) : lot?.method === 'silent' ? (
            'Bids are sealed'
          ) : (
            'No bid yet'
          )}
        </p>
        {card && (
          <p>
            For <Card rules={rules} id={card} /> {!lot?.shown && <span class="dt-hint">(seen in secret)</span>}
          </p>
        )}
        {terms && <p class="dt-hint">{terms}</p>}
      </div>
      <ol class="dt-bidders" aria-label="Bidders, in order">
        {order.map((seat) => {
          const standing = standingOf(props, seat);
          return (
            <li key={seat} data-bidder={seat} data-standing={standing}>
              <SeatName rules={rules} seat={seat} /> <small>{standing}</small>
            </li>
          );
        })}
      </ol>
    </div>
  );
}
