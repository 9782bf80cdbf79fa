import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { engine, type Orders, type Seat } from '../../../../engine/core.ts';
import type { Playthrough } from '../../../../engine/staging/core.ts';
import { GameTable } from '../GameTable.tsx';
import { OrderButtons, StandingOrders } from '../orders/StandingOrders.tsx';
import type { FormStore } from '../prompt/work.ts';
import { heardBy, perspectiveOf, SEE_ALL, type Eyes } from '../session/perspective.ts';
import { ordersOf, PLAY_EVERY_SEAT, withOrders } from '../session/preferences.ts';
import type { Page } from '../session/script.ts';
import { historyOf, latestOf, stateOf, turnTo, type PlayedMove, type Session } from '../session/session.ts';
import { useLocalGame, type LocalGame } from '../session/useLocalGame.ts';
import { CarryOn } from './CarryOn.tsx';
import { frameFor } from './focus.ts';
import { RulingsInForce } from './RulingsInForce.tsx';
import { Settings } from './Settings.tsx';
import { Shortcuts, WhoseGo } from './Turns.tsx';
import { Walkthrough } from './Walkthrough.tsx';

interface PlayingProps {
  playthrough: Playthrough;
  pages: readonly Page[];
  /** The page to open at. */
  start?: number;
  /** Hears of each later page. */
  onTurn?(page: number): void;
  /** Moves already made from that page. */
  moves?: readonly PlayedMove[];
  /** What stands above the table in place of the walk through the fixture. */
  strip?(game: LocalGame): JSX.Element;
  formStore?: FormStore;
  eyes: Eyes;
  lookAs(eyes: Eyes): void;
}

/** One run of a fixture, and whatever the reader plays from it. */
export function Playing({
  playthrough,
  pages,
  start = 0,
  onTurn,
  moves = [],
  strip,
  formStore,
  eyes,
  lookAs,
}: PlayingProps): JSX.Element {
  const [preferences, setPreferences] = useState(PLAY_EVERY_SEAT);
  const game = useLocalGame({ ...turnTo(pages, start), moves }, preferences);
  const { session, held } = game;
  const state = stateOf(session);
  const rules = engine.rulesFor(state.ruleset);
  const lastPage = useRef(session.page);
  useLayoutEffect(() => {
    if (session.page !== lastPage.current) onTurn?.(session.page);
    lastPage.current = session.page;
  }, [session.page]);

  // A seat picked by hand keeps the controls until play moves on.
  const [picked, pick] = useState<{ session: Session; seat: Seat } | null>(null);
  const actor = picked?.session === session ? picked.seat : undefined;
  const { view, alsoSeen } = useMemo(() => perspectiveOf(state, eyes, held, actor), [state, eyes, preferences, actor]);
  const actAs = (seat: Seat): void => (eyes === SEE_ALL ? pick({ session, seat }) : lookAs(seat));
  const turns = { game, rules, view, alsoSeen, actAs };
  const orders = ordersOf(preferences, view.seat);
  const order = (given: Orders): void => {
    const next = withOrders(preferences, view.seat, given);
    setPreferences(next);
    game.resume(next);
  };
  const free = session.moves.length > 0 && view.seat !== null && held.includes(view.seat);
  const events = useMemo(() => heardBy(eyes, historyOf(session)), [eyes, session]);

  return (
    <>
      {strip?.(game) ?? (
        <Walkthrough
          key={eyes}
          game={game}
          steps={playthrough.run.steps.length}
          failure={playthrough.failure}
          eyes={eyes}
        />
      )}
      {game.fault && (
        <p class="dt-refusal" role="alert" data-fault>
          <b>That move hit a fault, and was not played.</b> {game.fault}
        </p>
      )}
      <GameTable
        formStore={formStore}
        view={view}
        alsoSeen={alsoSeen}
        events={events}
        fresh={heardBy(eyes, latestOf(session)).length}
        send={(action) => view.seat && game.send(view.seat, action)}
        refusal={game.refusal}
        frame={frameFor(session)}
        seating={<WhoseGo {...turns} />}
        shortcuts={
          <>
            <Shortcuts {...turns} />
            {free && <OrderButtons view={view} orders={orders} onChange={order} />}
          </>
        }
        aside={
          (free || Object.hasOwn(preferences.orders, view.seat ?? '')) && (
            <StandingOrders view={view} orders={orders} onChange={order} />
          )
        }
      />
      <RulingsInForce rules={rules} />
      <Settings rules={rules} preferences={preferences} onChange={setPreferences} />
      <CarryOn playthrough={playthrough} session={session} preferences={preferences} />
    </>
  );
}
