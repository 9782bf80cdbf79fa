import type { JSX } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { engine } from '../../../engine/core.ts';
import { Ending } from '../ending/Ending.tsx';
import { LookBackButton } from '../review/LookBack.tsx';
import { installPacks } from '../table/packs.ts';
import { counted, namesOf } from '../table/words.ts';
import { PlaceFromBefore, Rematch } from './Rematch.tsx';
import { spacedCode } from './address.ts';
import { Person } from './controls.tsx';
import { StartPage } from './StartPage.tsx';
import type { Feed } from './feed.ts';
import { Lobby } from './Lobby.tsx';
import { forgetVisit, noteVisit } from './memory.ts';
import { SidePanel } from './SidePanel.tsx';
import { dealsToAnswer, isAwaited, memberOf, type InRoom } from './people.ts';
import { RoomTable } from './RoomTable.tsx';
import { gameName } from './Settings.tsx';
import { setByServer } from './time.tsx';
import { useReading } from './useReading.ts';
import { useRoom, type Line, type Requests } from './useRoom.ts';
import { Problem } from './useVerdict.tsx';

const LINE_WORDS = { connecting: 'Connecting…', live: 'Connected', lost: 'Reconnecting…', closed: 'Disconnected' };

interface LineProps {
  line: Line;
  reconnect(): void;
}

/** It stays in sight wherever the page is scrolled to. */
function Outage({ line: { state, why, unsent }, reconnect }: LineProps): JSX.Element | null {
  if (state === 'live' || state === 'connecting') return null;
  return (
    <p class="rm-outage rm-note dt-row" role="alert">
      <span class="rm-grow">
        <b>{why?.message ?? 'The connection was lost.'}</b> What you see may be out of date.{' '}
        {unsent > 0 && state === 'lost' && `${counted(unsent, 'request')} will be sent once it is back.`}
      </span>
      <button type="button" onClick={reconnect}>
        Try now
      </button>
    </p>
  );
}

function Restored({ restores }: Feed): JSX.Element | null {
  const [noted, setNoted] = useState(0);
  if (restores === 0 || restores === noted) return null;
  return (
    <p class="rm-outage rm-note dt-row" role="alert" data-restored>
      <span class="rm-grow">
        <b>This room was restored to an earlier state.</b> The latest moves or talk were lost. Play goes on from what
        you see now.
      </span>
      <button type="button" onClick={() => setNoted(restores)}>
        Dismiss
      </button>
    </p>
  );
}

function SignedOut({ room: { you } }: Feed): JSX.Element | null {
  const wasMember = useRef(false);
  wasMember.current ||= you !== null;
  if (!wasMember.current || you !== null) return null;
  return <Problem>This browser is no longer signed in to the room, and only watches.</Problem>;
}

function useTitle(feed: Feed, unread: number): void {
  const [original] = useState(document.title);
  const flags = [
    isAwaited(feed) && '● Your move · ',
    dealsToAnswer(feed).length > 0 && 'Deal to answer · ',
    feed.room.rematch && 'Rematch · ',
    unread > 0 && `(${unread}) `,
  ]
    .filter(Boolean)
    .join('');
  useEffect(() => {
    document.title = `${flags}Room ${spacedCode(feed.room.code)}`;
    return () => void (document.title = original);
  }, [flags]);
}

function Inside({
  feed,
  send,
  join,
  notice,
  ...line
}: Requests & LineProps & { feed: Feed; notice?: string }): JSX.Element {
  const { room, view } = feed;
  const rules = engine.rulesFor(view?.ruleset ?? room.ruleset);
  const me = memberOf(room, room.you);
  const inRoom: InRoom = { feed, rules, me, send, join };
  const reading = useReading(feed);
  const [looking, look] = useState(false);
  useTitle(feed, reading.unread.length);
  const part = me?.seat ? `You play ${rules.name(me.seat)}.` : 'You watch.';
  const summary = `${gameName(rules)}${room.status === 'over' ? ', finished' : ''}: ${namesOf(rules, rules.seats)}. ${part}`;
  useEffect(() => noteVisit(room.code, { summary }), [summary]);
  return (
    <div class="rm-room" data-room={room.status} data-cursor={feed.cursor}>
      <div class="dt-position">
        <p class="rm-bar dt-row">
          <b class="rm-code">Room {spacedCode(room.code)}</b>
          {me && <Person rules={rules} member={me} />}
          {!me?.seat && <span class="dt-tag">watching</span>}
          {view && !looking && <LookBackButton over={room.status === 'over'} onClick={() => look(true)} />}
          <span class="rm-line" role="status" data-line={line.line.state}>
            <span>{LINE_WORDS[line.line.state]}</span>
          </span>
        </p>
        <Outage {...line} />
        <Restored {...feed} />
        <SignedOut {...feed} />
        <Rematch {...inRoom} />
        <PlaceFromBefore {...inRoom} />
        {me?.note && (
          <p class={view ? 'rm-note' : 'rm-outage rm-note'} role="status" data-note>
            {me.note} {!view && !me.seat && 'You can take any free seat.'}
          </p>
        )}
        {notice && <Problem>{notice}</Problem>}
        {room.fault && <Problem>{`The bots have stopped. ${room.fault}`}</Problem>}
        {view && <Ending game={view} seat={view.seat} events={feed.events} />}
        {view ? (
          <RoomTable
            key={`${view.seat} ${feed.restores}`}
            {...inRoom}
            view={view}
            stopLooking={looking ? () => look(false) : undefined}
          />
        ) : (
          <Lobby {...inRoom} reading={reading} />
        )}
      </div>
      {view && (
        <div class="dt-position rm-dock">
          <SidePanel key={room.you} {...inRoom} reading={reading} />
        </div>
      )}
    </div>
  );
}

/** `notice` is why a recovery link did not work. */
export function Room({ code, notice }: { code: string; notice?: string }): JSX.Element {
  const { feed, ...connection } = useRoom(code);
  const { state, why } = connection.line;
  const [packs, setPacks] = useState<'fetching' | 'installed' | 'failed'>('fetching');
  useEffect(() => {
    if (!feed) return;
    const { factions, modules } = feed.room.ruleset;
    installPacks([...factions, ...modules]).then(
      () => setPacks('installed'),
      () => setPacks('failed'),
    );
  }, [feed !== undefined]);
  useEffect(() => void (state === 'live' && setByServer()), [state]);
  const wasClosed = feed?.room.status === 'lobby' && why?.code === 'no-room';
  // Before the start page is drawn, since that lists the rooms visited.
  useMemo(() => wasClosed && forgetVisit(code), [wasClosed]);

  if (wasClosed) return <StartPage problem={`Room ${spacedCode(code)} has been closed.`} />;
  if (feed && packs === 'installed') return <Inside {...connection} feed={feed} notice={notice} />;
  if (state === 'closed') return <StartPage typed={spacedCode(code)} problem={why?.message} />;
  return (
    <div class="dt-position rm-columns">
      {packs === 'failed' ? (
        <Problem>The rules of this game could not be fetched. Reload the page.</Problem>
      ) : (
        <p role="status">
          {why?.message} {state === 'lost' ? 'Trying again…' : 'Opening the room…'}
        </p>
      )}
    </div>
  );
}
