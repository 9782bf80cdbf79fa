import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import {
  BattleFrame,
  BiddingPhase,
  engine,
  shown,
  type Action,
  type GameEvent,
  type Refusal,
  type View,
} from '../../../engine/core.ts';
import { Cancelled, CatchUp } from './catchup/CatchUp.tsx';
import { useBookmark, type Reader } from './catchup/bookmark.ts';
import { startOfTurn } from './catchup/digest.ts';
import { InspectorOnDemand } from './inspect/OnDemand.tsx';
import { Inspecting, type Subject } from './inspect/subject.tsx';
import { BoardMap } from './map/BoardMap.tsx';
import { framing, WHOLE_BOARD, type Camera } from './map/camera.ts';
import { onMap } from './map/geometry.ts';
import { Notices } from './notices/Notices.tsx';
import { PromptBar, StormOrder } from './panels/Awaited.tsx';
import { Chronicle } from './panels/Chronicle.tsx';
import { Markers } from './panels/Markers.tsx';
import { OffMap } from './panels/OffMap.tsx';
import { OpenFrames } from './panels/OpenFrames.tsx';
import type { Player } from './panels/Player.tsx';
import { Seats } from './panels/Seats.tsx';
import { Track } from './panels/Track.tsx';
import { secretsOf } from './presentation.ts';
import { PromptPanel, type HostControls } from './prompt/PromptPanel.tsx';
import { useComposer } from './prompt/useComposer.ts';
import type { FormStore } from './prompt/work.ts';
import { useSteady } from './steady.ts';
import { WarPanels } from './war/WarPanels.tsx';
import { accountsOf } from './war/account.ts';

export interface GameTableProps extends HostControls {
  view: View;
  /** The views of other seats whose secrets the reader may also see. */
  alsoSeen?: readonly View[];
  /** `full` fills the window, for a whole game. The default is `compact`, for a position within a page. */
  layout?: 'compact' | 'full';
  /** Who plays each seat. */
  players?: Readonly<Record<string, Player | undefined>>;
  /** The host's own panel, such as table talk and standing orders. */
  aside?: ComponentChildren;
  /** All that the reader has heard, oldest first, up to `view` and with no gap. */
  events: readonly GameEvent[];
  /** How many of the last of those are new. Only these can raise a notice, and each only once. */
  fresh: number;
  /** Sends an action for `view.seat`. */
  send(action: Action): void;
  /** Why the last action sent was refused. */
  refusal?: Refusal;
  /** Where the map looks, until a battle or a form draws it elsewhere. */
  frame?: Camera;
  /** Who is reading, in a whole game. They are told what they missed, and what of theirs was cancelled. */
  reader?: Reader;
  /** Keeps half-filled forms through a reload. Where seats have secrets from each other, give each its own. */
  formStore?: FormStore;
}

/**
 * When the control in use disappears, as after most actions, focus moves to the new question. Call the result before
 * an action: it lets go of the focused button until the redraw, since Chromium lays out a half-drawn page to remove one.
 */
function useFocusRescue(table: RefObject<HTMLElement>): () => void {
  const released = useRef<HTMLElement | null>(null);
  const focused = table.current?.contains(document.activeElement) ? document.activeElement : null;
  useLayoutEffect(() => {
    const button = released.current;
    released.current = null;
    if (!button && (!focused || focused.isConnected)) return;
    // Focusing forces a layout, so it waits for the redraws that this one has set off.
    queueMicrotask(() => {
      if (button?.isConnected) button.focus({ preventScroll: true });
      else table.current?.querySelector<HTMLElement>('.dt-question')?.focus();
    });
  });
  return () => {
    const button = document.activeElement;
    if (!(button instanceof HTMLButtonElement) || !table.current?.contains(button)) return;
    released.current = button;
    button.blur();
  };
}

function showPrompt(table: RefObject<HTMLElement>): void {
  table.current?.querySelector('.dt-prompt')?.scrollIntoView({ block: 'start' });
  table.current?.querySelector<HTMLElement>('.dt-question')?.focus({ preventScroll: true });
}

/** The table holds no game: it draws a view and sends actions, whether the state is in the page or on a server. */
export function GameTable(props: GameTableProps): JSX.Element {
  const { view, alsoSeen = [], events, fresh, refusal, frame = WHOLE_BOARD, seating, shortcuts } = props;
  const root = useRef<HTMLDivElement>(null);
  const releaseFocus = useFocusRescue(root);
  const rules = engine.rulesFor(view.ruleset);
  const table = useSteady(view.table);
  const scene = useMemo(() => ({ rules, table }), [rules, table]);
  const asked = view.prompts.filter(({ timing }) => timing !== 'any-time').map(({ id }) => id);
  const moment = [view.seat, ...asked].join(' ');
  const composer = useComposer(view, moment, props.formStore);
  const accounts = useMemo(() => accountsOf(scene, events), [events, scene]);
  const bookmark = useBookmark(props.reader, events.length, fresh, () => startOfTurn(scene, events));
  const heard = { scene, seat: view.seat, events, bookmark };
  const send = (action: Action): void => {
    releaseFocus();
    composer.sending(action.type);
    bookmark.dismiss();
    props.send(action);
  };
  const seen = [view, ...alsoSeen];
  const secrets = useSteady(secretsOf(seen));
  const full = props.layout === 'full';
  const listener = Object.keys(secrets).sort().join();
  const [inspected, inspect] = useState<Subject | null>(null);
  const battle = shown(view, BattleFrame);
  const last = accounts.at(-1);
  // A battle's lines run on until the next one opens.
  const unfinished = Boolean(battle?.plans[battle.aggressor]) && last?.lines.at(-1) === events.length - 1;
  const justFought = last?.turn === view.table.turn && last.settled >= events.length - fresh;
  const contested = battle?.territory ?? ((justFought && last.battle.territory) || undefined);
  const told = last !== undefined && bookmark.missed !== undefined && last.settled < bookmark.missed.to;
  const chronicle = useMemo(
    () => <Chronicle scene={scene} events={events} fresh={fresh} accounts={accounts} />,
    [accounts, fresh],
  );
  return (
    <Inspecting.Provider value={inspect}>
      <div class="dt-table" data-layout={props.layout} ref={root}>
        <Track scene={scene}>{full && <StormOrder scene={scene} view={view} />}</Track>
        {/* Without a cell of its own to stay in, the sticky board slides over the seats in Chromium. */}
        <div class="dt-stage">
          <div class="dt-board" data-asks={moment} data-repeats>
            <BoardMap
              scene={scene}
              secrets={secrets}
              frame={contested && !view.table.outcome ? framing([onMap(scene, contested)]) : frame}
              contested={contested}
              view={view}
              composer={composer}
              picking={composer.picking}
            />
            <OffMap scene={scene} contested={contested} picking={composer.picking} />
          </div>
        </div>
        <CatchUp {...heard} accounts={accounts} onShow={unfinished ? last : undefined} />
        <div class="dt-play">
          {props.reader && <Cancelled {...heard} />}
          <div class="dt-asking">
            <WarPanels scene={scene} views={seen} last={last} unfinished={unfinished} told={told} />
            <OpenFrames scene={scene} views={seen} />
            <PromptPanel
              view={view}
              rules={rules}
              composer={composer}
              moment={moment}
              send={send}
              refusal={refusal}
              seating={seating}
              shortcuts={shortcuts}
            />
            {props.aside && <div class="dt-aside">{props.aside}</div>}
          </div>
          {chronicle}
        </div>
        <div class="dt-sides">
          <Markers scene={scene} secrets={secrets} question={view.question} />
          <Seats
            scene={scene}
            secrets={secrets}
            hands={shown(view, BiddingPhase)?.hands}
            awaiting={view.question?.awaiting ?? []}
            players={props.players}
          />
        </div>
        {full && <PromptBar rules={rules} view={view} onClick={() => showPrompt(root)} />}
        <Notices rules={rules} view={view} listener={listener} events={events} fresh={fresh} />
        {inspected && (
          <InspectorOnDemand scene={scene} subject={inspected} secrets={secrets} onClose={() => inspect(null)} />
        )}
      </div>
    </Inspecting.Provider>
  );
}
