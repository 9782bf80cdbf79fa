import type { JSX } from 'preact';
import { engine, offeredOrders, pauseCards, type Company, type Orders, type View } from '../../../../engine/core.ts';
import { listOf } from '../words.ts';
import { countChoices, OrderChoices, pauseName, withAskFor } from './OrderChoices.tsx';
import { StandingOrders } from './StandingOrders.tsx';

interface GameOrdersProps {
  view: View;
  company: Company;
  orders: Orders;
  onChange(orders: Orders): void;
}

/** Tells a seat, and nobody else, of each card in its hand whose moment its orders would pass. */
function Forgone({ view: { ruleset, seat, own }, company, orders, onChange }: GameOrdersProps): JSX.Element | null {
  if (!seat || !own) return null;
  const rules = engine.rulesFor(ruleset);
  const passed = orders.cardPauses ? pauseCards(rules, seat).filter((card) => !orders.askFor?.includes(card)) : [];
  const line = (id: string, text: string, changed: Orders): JSX.Element => (
    <p key={id} data-forgone={id}>
      <span>{text}</span>
      <button type="button" class="dt-quiet" aria-label={`Ask me. ${text}`} onClick={() => onChange(changed)}>
        Ask me
      </button>
    </p>
  );
  const held = passed.filter((card) => own.hand.includes(card));
  const karama = orders.distantPowers && own.hand.includes('karama');
  const names = [...new Set(karama ? [...held, 'karama'] : held)].map((card) => rules.name(card));
  if (names.length === 0) return null;
  return (
    <details class="dt-forgone" data-forgoing>
      <summary>Your orders pass chances to play {listOf(names)}</summary>
      {held.map((card) =>
        line(card, `They pass the moment for ${pauseName(rules, card)}.`, withAskFor(orders, card, true)),
      )}
      {karama && line('powers', 'They pass the powers that do not touch you.', { ...orders, distantPowers: false })}
      {company === 'people' && <p class="dt-hint">The others may notice a new wait.</p>}
    </details>
  );
}

/** The standing orders of a seat in a whole game. */
export function GameOrders(props: GameOrdersProps): JSX.Element {
  const { view, company, orders, onChange } = props;
  const choices = { ...props, rules: engine.rulesFor(view.ruleset), seats: view.seat ? [view.seat] : [] };
  const count = countChoices(choices);
  const { topics, everyTopic, until } = orders;
  return (
    <>
      <Forgone {...props} />
      <StandingOrders {...props} more={count}>
        {count === 0 && (
          <button
            type="button"
            data-order="offered"
            onClick={() => onChange({ ...offeredOrders(company), topics, everyTopic, until })}
          >
            Give the suggested orders
          </button>
        )}
        <OrderChoices {...choices} />
      </StandingOrders>
    </>
  );
}
