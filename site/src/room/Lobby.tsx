import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import * as z from 'zod';
import type { Level } from '../../../engine/core.ts';
import type { Message, SeatCommand, SeatShown } from '../../../tools/server/protocol.ts';
import { factionStyle } from '../table/colours.ts';
import { factionShown } from '../table/presentation.ts';
import { SeatName } from '../table/tokens.tsx';
import { counted, listOf } from '../table/words.ts';
import { TalkAlert } from './Alerts.tsx';
import { ClockSetting } from './Clock.tsx';
import { post } from './api.ts';
import { LevelPicker, submitting, useLevel } from './controls.tsx';
import { Invitation, NameField, NameForm, Recovery } from './Identity.tsx';
import { conversationOf } from './conversations.ts';
import { recall } from './memory.ts';
import { memberOf, type InRoom } from './people.ts';
import { Spectators, MemberStatus } from './Players.tsx';
import { Settings } from './Settings.tsx';
import { Talk, useConversation } from './Talk.tsx';
import { draftKey, useDraft } from './useDraft.ts';
import { useLobbyOrders } from './useLobbyOrders.tsx';
import type { Reading } from './useReading.ts';
import { useVerdict } from './useVerdict.tsx';

/** The share of the talk that must be in the window for it to count as read. */
const MOSTLY = 0.7;

interface ChairProps extends InRoom {
  chair: SeatShown;
  level: Level;
  command(command: SeatCommand, button: HTMLButtonElement): void;
}

function Chair({ feed: { room }, rules, me, chair: { seat, member, bot }, level, command }: ChairProps): JSX.Element {
  const sitter = memberOf(room, member);
  const free = !sitter && !bot;
  const hosting = me?.id === room.host;
  const button = (label: string, order: SeatCommand): JSX.Element => (
    <button
      type="button"
      data-command={order.type}
      aria-label={`${label}: ${rules.name(seat)}`}
      onClick={({ currentTarget }) => command(order, currentTarget)}
    >
      {label}
    </button>
  );
  return (
    <li class="rm-chair" data-chair={seat} style={factionStyle(seat)}>
      <div class="rm-grow">
        <b>
          <SeatName rules={rules} seat={seat} />
        </b>
        <p class="dt-hint">{factionShown(seat)?.tagline}</p>
      </div>
      <div class="dt-row">
        {sitter && <MemberStatus room={room} member={sitter} />}
        {bot && <span data-bot={bot}>{bot} bot</span>}
        {free && button('Sit here', { type: 'sit', seat })}
        {free && hosting && button('Add a bot', { type: 'add-bot', seat, level })}
        {sitter && sitter === me && button('Stand up', { type: 'stand' })}
        {!free && hosting && sitter !== me && button('Free the seat', { type: 'clear', seat })}
      </div>
    </li>
  );
}

function whatIsMissing({ feed: { room } }: InRoom): string {
  const free = room.seats.filter(({ member, bot }) => member === null && bot === null).length;
  const seated = room.members.filter(({ seat }) => seat !== null);
  const needed = seated.length > 0 ? seated : room.members.filter(({ id }) => id === room.host);
  const unready = needed.filter(({ ready }) => !ready).map(({ id, name }) => (id === room.you ? 'you' : name));
  const missing = [
    free > 0 && `${counted(free, 'more seat')} to be filled`,
    unready.length > 0 && `${listOf(unready)} to be ready`,
  ];
  return `Waiting for ${missing.filter(Boolean).join(', and for ') || 'the game to start'}.`;
}

function Seating(props: InRoom): JSX.Element {
  const { feed, me, send, join } = props;
  const { room } = feed;
  const [name, setName] = useDraft(draftKey(room, 'joining name'), z.string(), recall().name);
  const [level, setLevel] = useLevel(room);
  const { attempt, complaint } = useVerdict();
  const orders = useLobbyOrders(props, attempt);
  const setReady = async (ready: boolean): Promise<void> => {
    if (!ready || (await orders.confirm())) await attempt(send('seats', { type: 'ready', ready }));
  };
  const command = async (order: SeatCommand, { form }: HTMLButtonElement): Promise<void> => {
    if (me || (form?.reportValidity() && (await attempt(join(name.trim()))))) await attempt(send('seats', order));
  };
  const hosting = me?.id === room.host;
  const botsAlone = room.seats.every(({ bot }) => bot !== null);
  return (
    <form class="rm-card" onSubmit={submitting(() => !me && attempt(join(name.trim())))}>
      <h2>Seats</h2>
      {!me && (
        <>
          <p>Give a name and choose a seat. Without one, you watch.</p>
          <div class="rm-copy">
            <NameField name={name} onInput={setName} />
            <button data-control="join">Join without a seat</button>
          </div>
        </>
      )}
      <ul class="rm-list">
        {room.seats.map((chair) => (
          <Chair key={chair.seat} {...props} {...{ chair, level }} command={(...given) => void command(...given)} />
        ))}
      </ul>
      {hosting && <LevelPicker label="Level of the next bot" level={level} onPick={setLevel} />}
      <Spectators {...props} />
      <ClockSetting {...props} />
      {orders.panel}
      {complaint}
      <div class="dt-row">
        {me && (me.seat !== null || (hosting && botsAlone)) && (
          <button
            type="button"
            class={me.ready ? undefined : 'dt-primary'}
            data-command="ready"
            onClick={() => void setReady(!me.ready)}
          >
            {me.ready ? 'Not ready after all' : 'I am ready'}
          </button>
        )}
        <p role="status" data-missing>
          {whatIsMissing(props)}
        </p>
      </div>
    </form>
  );
}

function Closing({ code }: { code: string }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { attempt, complaint } = useVerdict();
  return (
    <>
      <p class="dt-row">
        {asking && <span class="rm-grow">This deletes the room and its talk, for everybody.</span>}
        <button type="button" data-control="close" onClick={() => setAsking(!asking)}>
          {asking ? 'Keep it' : 'Close this room…'}
        </button>
        {asking && (
          <button type="button" data-control="close-now" onClick={() => void attempt(post(code, 'close', {}))}>
            Close it
          </button>
        )}
      </p>
      {complaint}
    </>
  );
}

/** On a phone the talk is far down the page, and is not read until it has been scrolled to. */
function LobbyTalk(props: InRoom & { reading: Reading }): JSX.Element {
  const { room } = props.feed;
  const turning = useConversation(room);
  const card = useRef<HTMLElement>(null);
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((seen) => setInSight(seen.at(-1)!.intersectionRatio >= MOSTLY), {
      threshold: MOSTLY,
    });
    observer.observe(card.current!);
    return () => observer.disconnect();
  }, []);
  const read = (message: Message): void => {
    turning.turnTo(conversationOf(message, room.you));
    card.current?.scrollIntoView({ block: 'center' });
  };
  const unseen = props.reading.unread.filter(
    (message) => !inSight || conversationOf(message, room.you) !== turning.conversation,
  );
  return (
    <section class="rm-card" ref={card}>
      <h2>Talk</h2>
      <Talk {...props} {...turning} shown={inSight} />
      <div class="rm-alerts" aria-live="polite">
        <TalkAlert {...props} unread={unseen} read={read} />
      </div>
    </section>
  );
}

export function Lobby(props: InRoom & { reading: Reading }): JSX.Element {
  const { code } = props.feed.room;
  return (
    <div class="rm-columns">
      <div class="rm-stack">
        <Seating {...props} />
        <section class="rm-card">
          <h2>The game</h2>
          <Settings {...props} />
          {props.me?.id === props.feed.room.host && <Closing code={code} />}
        </section>
      </div>
      <div class="rm-stack">
        <section class="rm-card">
          <h2>Invite people</h2>
          <Invitation code={code} />
        </section>
        {props.me && (
          <section class="rm-card">
            <h2>You</h2>
            <NameForm key={props.me.id} {...props} />
            <Recovery code={code} />
          </section>
        )}
        <LobbyTalk key={props.me?.id} {...props} />
      </div>
    </div>
  );
}
