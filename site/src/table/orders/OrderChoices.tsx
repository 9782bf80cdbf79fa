import type { JSX } from 'preact';
import {
  CardPauses,
  FrequentOffers,
  pauseCards,
  type Company,
  type Orders,
  type Rules,
  type Seat,
} from '../../../../engine/core.ts';
import { Picker } from '../position/Picker.tsx';
import { listOf } from '../words.ts';

const SWITCHES = ['distantPowers', 'stayOut', 'charity', 'revival', 'cardPauses', 'fewerOffers', 'mentat'] as const;
type Switch = (typeof SWITCHES)[number];

const BID_LIMITS = Array.from({ length: 21 }, (_, limit) => limit);

export interface OrderChoicesProps {
  rules: Rules;
  /** The seats that the orders are for. */
  seats: readonly Seat[];
  company: Company;
  orders: Orders;
  onChange(orders: Orders): void;
}

export function countChoices(props: OrderChoicesProps): number {
  const { orders } = props;
  const words = wordsOf(props);
  return SWITCHES.filter((name) => orders[name] && words[name]).length + Number(orders.bidLimit !== undefined);
}

export function pauseName(rules: Rules, card: string): string {
  if (card === 'karama') return 'your special Karama';
  const moment = rules.all(CardPauses).find((pause) => pause.card === card)?.moment;
  return moment ? `${rules.name(card)} ${moment}` : rules.name(card);
}

function cardsOf({ rules, seats }: OrderChoicesProps): string[] {
  return [...new Set(seats.flatMap((seat) => pauseCards(rules, seat)))];
}

/** Each order that has a use at this table, and what it gives up. One that has effect is always listed. */
function wordsOf(props: OrderChoicesProps): Partial<Record<Switch, [label: string, cost: string]>> {
  const { rules, seats, company, orders } = props;
  const people = company === 'people';
  const offers = rules.all(FrequentOffers).filter(({ seat }) => seats.includes(seat));
  const passed = cardsOf(props).flatMap((card) => (orders.askFor?.includes(card) ? [] : pauseName(rules, card)));
  return {
    distantPowers: [
      'Ask me about a Karama only when it touches me',
      'You are asked in your battles, and about what comes to where you have forces. You give up cancelling other powers, such as incomes, peeks and the Harkonnen’s extra card.',
    ],
    stayOut: ['Once I pass on a card, keep passing on it', 'You give up coming back into that card’s auction.'],
    charity: [
      'Claim charity whenever it is due',
      `You are not stopped at Charity.${people ? ' A claim shows that you had under 2 spice, and you give up hiding that by going without.' : ''}`,
    ],
    revival: [
      'Revive my free forces, starred ones first',
      'You give up leaving them in the Tanks. You are still asked while you could buy more, or have a leader face up there.',
    ],
    ...((people || orders.cardPauses) && {
      cardPauses: [
        'Pass the pauses that only a card needs',
        `You give up the moment to play ${listOf(passed) || 'no card'}. The table warns you while you hold one.`,
      ],
    }),
    ...((people || orders.fewerOffers) &&
      offers.length > 0 && {
        fewerOffers: ['Make my faction’s frequent offer less often', offers.map(({ terms }) => terms).join(' ')],
      }),
    ...((people || orders.mentat) && {
      mentat: [
        'Pass the Mentat Pause',
        'The next turn does not wait for you to read or talk. A seat that may act in the pause is still asked.',
      ],
    }),
  };
}

export function withAskFor(orders: Orders, card: string, asked: boolean): Orders {
  const others = (orders.askFor ?? []).filter((other) => other !== card);
  return { ...orders, askFor: asked ? [...others, card] : others };
}

/** Anybody may wait for any card, so that waiting can be a bluff. */
function Exceptions(props: OrderChoicesProps): JSX.Element {
  const { rules, orders, onChange } = props;
  return (
    <details>
      <summary>But ask me for some cards{orders.askFor?.length ? ` (${orders.askFor.length})` : ''}</summary>
      <p class="dt-hint">The others see play wait for you. Tick a card that you lack, too, and they cannot be sure.</p>
      {cardsOf(props).map((card) => (
        <label key={card} class="dt-tick">
          <input
            type="checkbox"
            data-order={`ask:${card}`}
            checked={orders.askFor?.includes(card) ?? false}
            onChange={({ currentTarget }) => onChange(withAskFor(orders, card, currentTarget.checked))}
          />
          Ask me for {pauseName(rules, card)}
        </label>
      ))}
    </details>
  );
}

function BidLimit({ company, orders, onChange }: OrderChoicesProps): JSX.Element {
  const { bidLimit, ...others } = orders;
  const limits = bidLimit === undefined || BID_LIMITS.includes(bidLimit) ? BID_LIMITS : [...BID_LIMITS, bidLimit];
  return (
    <li>
      <Picker
        control="bid-limit"
        label="Bid limit"
        value={String(bidLimit ?? 'none')}
        options={[['none', 'None'], ...limits.map((limit) => [String(limit), `${limit} spice`] as const)]}
        onPick={(limit) => onChange(limit === 'none' ? others : { ...others, bidLimit: Number(limit) })}
      />
      <p class="dt-hint">
        Once the bid reaches it you pass, and give up that card. It never bids for you.
        {company === 'people' && ' Others may notice where you pass at once, so do not set it to your spice.'}
      </p>
    </li>
  );
}

/** The orders of a whole game, each with what it gives up. */
export function OrderChoices(props: OrderChoicesProps): JSX.Element {
  const { orders, onChange } = props;
  const words = wordsOf(props);
  return (
    <ul class="dt-orders">
      {SWITCHES.map((name) => {
        const [label, cost] = words[name] ?? [];
        return (
          label && (
            <li key={name}>
              <label class="dt-tick">
                <input
                  type="checkbox"
                  data-order={name}
                  checked={orders[name] ?? false}
                  onChange={() => onChange({ ...orders, [name]: !orders[name] })}
                />
                {label}
              </label>
              <p class="dt-hint">{cost}</p>
              {name === 'cardPauses' && orders.cardPauses && <Exceptions {...props} />}
            </li>
          )
        );
      })}
      <BidLimit {...props} />
    </ul>
  );
}
