// The orders that are offered before a game starts.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { NO_ORDERS, offeredOrders, ordersSchema, type Company, type Orders } from '../../../../engine/core.ts';
import { readKept, writeKept, type Keeping } from '../../lib/kept.ts';
import { counted } from '../words.ts';
import { countChoices, OrderChoices, type OrderChoicesProps } from './OrderChoices.tsx';

function keptOrders(company: Company): Keeping<Orders> {
  return { store: 'localStorage', key: `dune-audit:orders:${company}`, schema: ordersSchema };
}

/** The suggested orders, or those that this browser last chose in their place. */
export function useOffer(company: Company): Pick<OrderChoicesProps, 'company' | 'orders' | 'onChange'> {
  const [chosen, setChosen] = useState<Partial<Record<Company, Orders>>>({});
  return {
    company,
    orders: chosen[company] ?? readKept(keptOrders(company)) ?? offeredOrders(company),
    onChange(given) {
      // A rematch's lobby also holds the last game's blunter orders. No offer shows them, so none could withdraw them.
      const orders = { ...given, ...NO_ORDERS };
      writeKept(keptOrders(company), orders);
      setChosen({ ...chosen, [company]: orders });
    },
  };
}

export function OfferedOrders(props: OrderChoicesProps): JSX.Element | null {
  if (props.seats.length === 0) return null;
  return (
    <fieldset data-offered-orders={props.company}>
      <legend class="dt-hint">
        Standing orders save clicks. {props.company === 'people' && 'No pass depends on what you hold. '}You can change
        them at any time, under the prompt.
      </legend>
      <OrderChoices {...props} />
    </fieldset>
  );
}

/** For beside a button that starts the game while the offer may be out of sight. */
export function OfferReminder(props: OrderChoicesProps): JSX.Element | null {
  const count = countChoices(props);
  if (props.seats.length === 0 || count === 0) return null;
  const show = (): void => {
    const offer = document.querySelector('[data-offered-orders]');
    offer?.querySelector('input')?.focus({ preventScroll: true });
    offer?.scrollIntoView({ block: 'center' });
  };
  return (
    <button type="button" class="dt-quiet" data-control="see-orders" onClick={show}>
      With {counted(count, 'standing order')}: see them
    </button>
  );
}
