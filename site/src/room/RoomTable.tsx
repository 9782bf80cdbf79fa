import type { JSX } from 'preact';
import type { View } from '../../../engine/core.ts';
import { Knowledge } from '../knowledge/Knowledge.tsx';
import { LookBack } from '../review/LookBack.tsx';
import { GameTable } from '../table/GameTable.tsx';
import { GameOrders } from '../table/orders/GameOrders.tsx';
import { OrderButtons } from '../table/orders/StandingOrders.tsx';
import { listOf } from '../table/words.ts';
import { Overdue } from './Overdue.tsx';
import { isAwaited, memberOf, playersOf, type InRoom } from './people.ts';
import { useActions, type HeldAction } from './useActions.ts';
import { useOrders } from './useOrders.ts';
import { useVerdict } from './useVerdict.tsx';

function Waiting({ feed: { room }, rules, view }: InRoom & { view: View }): JSX.Element | null {
  const others = room.seats.filter(({ seat }) => seat !== view.seat && view.question?.awaiting.includes(seat));
  if (others.length === 0) return null;
  const names = others.map(({ seat, member, bot }) => {
    const person = bot ? undefined : memberOf(room, member);
    return `${rules.name(seat)} (${person ? `${person.name}${person.present ? '' : ', away'}` : 'bot'})`;
  });
  const too = view.seat !== null && view.question?.awaiting.includes(view.seat);
  return (
    <p class="dt-hint" data-waiting>
      {too ? 'Also waiting' : 'Waiting'} for {listOf(names)}.
    </p>
  );
}

function KeptAction({ kept, resend, discard }: { kept: HeldAction; resend(): void; discard(): void }): JSX.Element {
  return (
    <div class="rm-note dt-row" role="status" data-kept={kept.ready ? 'ready' : 'waiting'}>
      <span class="rm-grow">
        <b>“{kept.label}” has not been played.</b>{' '}
        {kept.ready ? 'The interruption is over.' : 'Something else came first, so it is kept for you.'}
      </span>
      <button type="button" class="dt-primary" data-control="resend" disabled={!kept.ready} onClick={resend}>
        Send it now
      </button>
      <button type="button" onClick={discard}>
        Discard it
      </button>
    </div>
  );
}

export function RoomTable(props: InRoom & { view: View; stopLooking?(): void }): JSX.Element {
  const { feed, view, send } = props;
  const { room } = feed;
  const { act, sending, refusal, kept, discard } = useActions(view, send);
  const { attempt, complaint } = useVerdict();
  const [orders, order] = useOrders(feed.orders, send, attempt);
  const stoodIn = room.status === 'playing' && room.seats.some(({ seat, bot }) => seat === view.seat && bot);
  if (props.stopLooking)
    return (
      <LookBack source={{ room: room.code }} seat={view.seat} awaited={isAwaited(feed)} close={props.stopLooking} />
    );
  return (
    <GameTable
      layout="full"
      formStore={{ store: 'localStorage', key: `dune-audit:forms:room:${room.code}:${view.seat}` }}
      view={view}
      players={playersOf(room)}
      events={feed.events}
      fresh={feed.fresh}
      reader={{ key: `dune-audit:seen:room:${room.code}:${view.seat}`, away: stoodIn }}
      send={act}
      refusal={refusal}
      seating={
        <>
          <Waiting {...props} />
          <Overdue {...props} />
          {sending && (
            <p class="rm-note rm-sending" role="status" data-sending>
              <b>Sending “{sending}”…</b> No other action is taken until the server answers.
            </p>
          )}
          {stoodIn && (
            <p class="rm-note dt-row">
              <b class="rm-grow">A bot is standing in for you.</b>
              <button
                type="button"
                data-control="resume"
                onClick={() => void attempt(send('seats', { type: 'resume' }))}
              >
                Take my seat back
              </button>
            </p>
          )}
          {kept && <KeptAction kept={kept} resend={() => act(kept.action)} discard={discard} />}
          {complaint}
        </>
      }
      shortcuts={orders && <OrderButtons view={view} orders={orders} onChange={order} />}
      aside={
        view.seat && (
          <>
            {orders && view.question && <GameOrders company="people" view={view} orders={orders} onChange={order} />}
            <Knowledge view={view} events={feed.events} notesKey={`dune-audit:notes:room:${room.code}:${view.seat}`} />
          </>
        )
      }
    />
  );
}
