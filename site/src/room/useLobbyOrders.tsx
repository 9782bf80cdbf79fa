import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Orders } from '../../../engine/core.ts';
import { OfferedOrders, useOffer } from '../table/orders/offer.tsx';
import type { InRoom } from './people.ts';
import { useOrders } from './useOrders.ts';
import type { Verdict } from './useVerdict.tsx';

interface LobbyOrders {
  /** The choices, for somebody who has a seat. */
  panel: JSX.Element;
  /** Makes what the panel shows the seat's orders, if the room does not have them yet. Gives whether it has now. */
  confirm(): Promise<boolean>;
}

/** Looking at a lobby writes nothing, so the offer is sent only once it is changed or its player is ready. */
export function useLobbyOrders({ feed, rules, me, send }: InRoom, attempt: Verdict['attempt']): LobbyOrders {
  const offer = useOffer('people');
  const [told, give] = useOrders(feed.orders, send, attempt);
  // The offer makes the lobby long, and the table must not open scrolled to its foot.
  useLayoutEffect(() => () => scrollTo(0, 0), []);
  // A seat starts with orders that say nothing either way of charity, and an offer always does.
  const given = told?.charity === undefined ? undefined : told;
  const change = (orders: Orders): void => {
    offer.onChange(orders);
    give(orders);
  };
  return {
    panel: (
      <OfferedOrders
        {...offer}
        rules={rules}
        seats={me?.seat ? [me.seat] : []}
        orders={given ?? offer.orders}
        onChange={change}
      />
    ),
    confirm: async () => given !== undefined || !me?.seat || attempt(send('orders', { orders: offer.orders })),
  };
}
