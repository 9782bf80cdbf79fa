import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { engine, view as viewOf, type Action, type Orders, type Seat } from '../../../../engine/core.ts';
import { Knowledge } from '../../knowledge/Knowledge.tsx';
import { LookBack } from '../../review/LookBack.tsx';
import { GameTable } from '../../table/GameTable.tsx';
import { GameOrders } from '../../table/orders/GameOrders.tsx';
import { OrderButtons } from '../../table/orders/StandingOrders.tsx';
import { heardBy, SPECTATOR } from '../../table/session/perspective.ts';
import { isShared, ordersOf, withOrders, type Preferences } from '../../table/session/preferences.ts';
import { historyOf, latestOf, presentOf, stateOf } from '../../table/session/session.ts';
import type { LocalGame } from '../../table/session/useLocalGame.ts';
import { namesOf } from '../../table/words.ts';
import { formsOf, notesOf } from '../saves/store.ts';
import { shownSeat, type Holder } from './curtain.ts';
import { Handover } from './Handover.tsx';

interface LocalTableProps {
  id: string;
  game: LocalGame;
  preferences: Preferences;
  onChange(preferences: Preferences): void;
  /** Given while the game's past is on show. */
  stopLooking?(): void;
}

/** The table as the person at the screen may see it. */
export function LocalTable({ id, game, preferences, onChange, stopLooking }: LocalTableProps): JSX.Element {
  const { session, held: people } = game;
  const state = stateOf(session);
  const rules = engine.rulesFor(state.ruleset);
  const awaiting = engine.awaiting(state);
  const shared = isShared(people, preferences);

  const [holder, setHolder] = useState<Holder | null>(null);
  const seat = shownSeat(people, awaiting, holder, shared);
  // The last person has taken the screen, and needs no curtain from now on.
  useLayoutEffect(() => {
    if (seat && shared && people.length === 1) onChange({ ...preferences, curtained: undefined });
  });
  // Once down, the curtain stays down, even if play comes back to the same person.
  useLayoutEffect(() => void (holder && holder.seat !== seat && setHolder(null)));
  // The table is drawn anew for each person, and the keyboard would otherwise lose its place.
  useLayoutEffect(() => {
    if (shared && document.activeElement === document.body)
      document.querySelector<HTMLElement>('.dt-question')?.focus({ preventScroll: true });
  }, [seat]);
  const take = (taker: Seat): void => setHolder({ seat: taker, outOfTurn: !awaiting.includes(taker) });
  const acted = (): void => setHolder(holder && { ...holder, outOfTurn: false });

  const view = useMemo(() => viewOf(state, seat), [state, seat]);
  const told = useMemo(() => {
    const eyes = seat ?? SPECTATOR;
    const latest = session.moves.length > 0 ? latestOf(session) : [];
    return {
      events: heardBy(eyes, historyOf(session)),
      fresh: heardBy(eyes, latest).length,
    };
  }, [session, seat]);

  // A refusal can name a card or a sum, so it is for the seat that was refused.
  const sender = useRef<Seat | null>(null);
  const send = (action: Action): void => {
    sender.current = seat;
    acted();
    if (seat) game.send(seat, action);
  };
  const orders = {
    view,
    orders: ordersOf(preferences, seat),
    onChange: (given: Orders) => onChange(withOrders(preferences, seat, given)),
  };
  const { question } = view;
  const botsAwaited = awaiting.some((one) => !people.includes(one));
  if (stopLooking) {
    const awaited = awaiting.some((one) => people.includes(one));
    return <LookBack key={seat} source={presentOf(session)} seat={seat} awaited={awaited} close={stopLooking} />;
  }
  return (
    <GameTable
      // A half-filled form or an open inspector is a secret too, and must not outlast its owner's go.
      key={seat}
      formStore={seat ? { store: 'localStorage', key: formsOf(id) + seat } : undefined}
      reader={seat || people.length === 0 ? { key: `${formsOf(id)}${seat ?? SPECTATOR}:seen` } : undefined}
      {...told}
      layout="full"
      view={view}
      players={Object.fromEntries(Object.entries(preferences.bots).map(([one, bot]) => [one, { bot }]))}
      send={send}
      refusal={seat && seat === sender.current ? game.refusal : undefined}
      seating={
        question &&
        (people.length > 0 && !seat ? (
          <Handover
            rules={rules}
            question={question}
            people={people}
            take={take}
            everyonePasses={game.everyonePasses}
          />
        ) : (
          !(seat && awaiting.includes(seat)) && <p class="dt-hint">Waiting for {namesOf(rules, awaiting)}.</p>
        ))
      }
      shortcuts={
        <>
          <OrderButtons {...orders} />
          {botsAwaited && !game.botsRunning && (
            <button type="button" data-control="bots" onClick={() => game.runBots(true)}>
              Let the bots play
            </button>
          )}
          {shared && seat && (
            <button type="button" class="dt-quiet" data-control="hide" data-asks="" onClick={() => setHolder(null)}>
              Hide my secrets
            </button>
          )}
        </>
      }
      aside={
        seat && (
          <>
            {question && <GameOrders {...orders} company={shared ? 'people' : 'alone'} />}
            <Knowledge view={view} events={told.events} notesKey={notesOf(id) + seat} />
          </>
        )
      }
    />
  );
}
