import type { ComponentChildren, JSX } from 'preact';
import { engine, lastsUntilPhaseEnds, PHASE_NAMES, topicsOf, type Orders, type View } from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';

interface OrdersProps {
  view: View;
  /** Those of `view.seat`. */
  orders: Orders;
  /** The host keeps them, and makes the passes: see `passesUnder`. */
  onChange(orders: Orders): void;
}

function untilPhaseEnds({ table: { turn, phase } }: View): Orders['until'] {
  return { turn, phase };
}

/** Buttons to stand beside "Pass", as the table's `shortcuts`. */
export function OrderButtons({ view, orders, onChange }: OrdersProps): JSX.Element | null {
  const { question, seat } = view;
  if (seat === null || !question?.routine || !question.awaiting.includes(seat)) return null;
  const rules = engine.rulesFor(view.ruleset);
  const topics = topicsOf(view, seat, (id) => rules.name(id));
  const added = topics.filter(({ id }) => !orders.topics.some((topic) => topic.id === id));
  return (
    <>
      {added.length > 0 && (
        <button
          type="button"
          class="dt-quiet"
          data-order="topic"
          onClick={() => onChange({ ...orders, topics: [...orders.topics, ...added] })}
        >
          Always pass on this
        </button>
      )}
      <button
        type="button"
        class="dt-quiet"
        data-order="phase"
        onClick={() => onChange({ ...orders, until: untilPhaseEnds(view) })}
      >
        Pass until {PHASE_NAMES[view.table.phase]} ends
      </button>
    </>
  );
}

function Order({
  name,
  given,
  toggle,
  children,
}: {
  name: string;
  given: boolean;
  toggle(): void;
  children: string;
}): JSX.Element {
  return (
    <label class="dt-tick">
      <input type="checkbox" data-order={name} checked={given} onChange={toggle} />
      {children}
    </label>
  );
}

interface StandingOrdersProps extends OrdersProps {
  /** A whole game's further orders, and how many of them are in force. */
  children?: ComponentChildren;
  more?: number;
}

/** The orders in force, each of which can be withdrawn. */
export function StandingOrders({ view, orders, onChange, children, more = 0 }: StandingOrdersProps): JSX.Element {
  const { topics, everyTopic } = orders;
  const thisPhase = lastsUntilPhaseEnds(orders, view);
  const count = topics.length + Number(everyTopic) + Number(thisPhase) + more;
  return (
    <details data-orders={count}>
      <summary>Standing orders{count > 0 && ` (${count})`}</summary>
      <p class="dt-hint">
        They pass for you whatever you hold. A shipment, a move, a battle plan and a traitor call always wait.{' '}
        <ClaimLink id="auto.standing-orders" />
      </p>
      {children}
      <Order name="every-topic" given={everyTopic} toggle={() => onChange({ ...orders, everyTopic: !everyTopic })}>
        Pass on every power, and at every other brief pause
      </Order>
      <Order
        name="this-phase"
        given={thisPhase}
        toggle={() => onChange({ ...orders, until: thisPhase ? null : untilPhaseEnds(view) })}
      >
        {`Pass until ${PHASE_NAMES[view.table.phase]} ends`}
      </Order>
      {topics.map(({ id, label }) => (
        <Order
          key={id}
          name={id}
          given
          toggle={() => onChange({ ...orders, topics: topics.filter((topic) => topic.id !== id) })}
        >
          {`Pass on the likes of “${label}”`}
        </Order>
      ))}
    </details>
  );
}
