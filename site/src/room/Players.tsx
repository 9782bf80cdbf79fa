import type { JSX } from 'preact';
import type { Level } from '../../../engine/core.ts';
import {
  LIMITS,
  type MemberId,
  type MemberShown,
  type RoomShown,
  type SeatCommand,
  type SeatShown,
} from '../../../tools/server/protocol.ts';
import { SeatName } from '../table/tokens.tsx';
import { ClockSetting } from './Clock.tsx';
import { LevelPicker, useLevel } from './controls.tsx';
import type { Feed } from './feed.ts';
import { Invitation, NameForm, Recovery } from './Identity.tsx';
import { hostIsAway, memberOf, type InRoom } from './people.ts';
import { Settings } from './Settings.tsx';
import { Countdown, durationText, useSecondsUntil } from './time.tsx';
import { useVerdict } from './useVerdict.tsx';

const LOBBY_PATIENCE = `over ${durationText(LIMITS.patienceMs / 1000)}`;

/** A member's name, and how things stand with them. */
export function MemberStatus({ room, member }: { room: RoomShown; member: MemberShown }): JSX.Element {
  const tags = [
    member.id === room.you && 'you',
    member.id === room.host && 'host',
    room.status === 'lobby' && member.ready && 'ready',
    !member.present && 'away',
    member.overdue && 'overdue',
  ].filter((tag) => tag !== false);
  return (
    <span class="dt-row" data-member={member.id}>
      <bdi>{member.name}</bdi>
      {tags.map((tag) => (
        <span key={tag} class="dt-tag" data-tag={tag}>
          {tag}
        </span>
      ))}
    </span>
  );
}

/** The members without a seat, and a way for the room to go on without its host. */
export function Spectators({ feed: { room }, me, send }: InRoom): JSX.Element {
  const { attempt, complaint } = useVerdict();
  const watchers = room.members.filter(({ seat }) => seat === null);
  const mayTakeOver = me && hostIsAway(room) && (room.status === 'lobby' || me.seat !== null);
  const button = (label: string, type: 'remove' | 'make-host', member: MemberId): JSX.Element => (
    <button type="button" data-command={type} onClick={() => void attempt(send('seats', { type, member }))}>
      {label}
    </button>
  );
  return (
    <>
      {watchers.length > 0 && (
        <ul class="rm-list" aria-label="Spectators">
          {watchers.map((member) => (
            <li key={member.id}>
              <span class="dt-row rm-grow">
                <span class="dt-hint">Watching:</span> <MemberStatus room={room} member={member} />
              </span>
              {me?.id === room.host && member !== me && button('Remove', 'remove', member.id)}
            </li>
          ))}
        </ul>
      )}
      {mayTakeOver && me.id !== room.host && (
        <p class="dt-row">
          {memberOf(room, room.host)?.overdue ? `The room has waited too long for its host.` : 'The host is away.'}{' '}
          {button('Take over as host', 'make-host', me.id)}
        </p>
      )}
      {room.status === 'lobby' && me?.overdue && (
        <p class="rm-note">The others have waited {LOBBY_PATIENCE} to start. Any of them can now take over as host.</p>
      )}
      {complaint}
    </>
  );
}

/** What the reader may do about a seat in play. The server has the last word, as on how long somebody has been gone. */
function remedies({ feed: { room }, me }: InRoom, chair: SeatShown, level: Level): [string, SeatCommand][] {
  const { seat, member, bot } = chair;
  if (!me || room.status !== 'playing') return [];
  if (member === me.id)
    return [
      bot ? ['Take my seat back', { type: 'resume' }] : ['Let a bot stand in', { type: 'stand-in', seat, level }],
    ];
  const hosting = me.id === room.host;
  if (bot)
    return room.members
      .filter((watcher) => hosting && member === null && watcher.seat === null)
      .map(({ id, name }) => [`Give it to ${name}`, { type: 'give', seat, member: id }]);
  const owner = memberOf(room, member);
  if (owner?.present && !owner.overdue) return hosting ? [['Make host', { type: 'make-host', member: owner.id }]] : [];
  const inCharge = hosting || (me.seat !== null && (owner?.overdue === true || hostIsAway(room)));
  return inCharge ? [['Call a bot to stand in', { type: 'stand-in', seat, level }]] : [];
}

/** When somebody who is away will be gone or overdue, whichever is first. Null if that may be so already. */
function replaceableAt({ waits }: Feed, { id, goneAt }: MemberShown): number | null {
  return goneAt && Math.min(goneAt, waits.find(({ member }) => member === id)?.overdueAt ?? Infinity);
}

/** A button that counts down to `from`, and works only then. */
function Remedy(props: { label: string; command: SeatCommand; from: number | null; onClick(): void }): JSX.Element {
  const { label, command, from, onClick } = props;
  const early = useSecondsUntil(from) > 0;
  return (
    <button type="button" data-command={command.type} disabled={early} onClick={onClick}>
      {label}{' '}
      {early && from && (
        <>
          (<Countdown to={from} />)
        </>
      )}
    </button>
  );
}

/** Who sits where once the game has begun, and the room's own affairs. */
export function Players(props: InRoom): JSX.Element {
  const { feed, rules, me, send } = props;
  const { room } = feed;
  const [level, setLevel] = useLevel(room);
  const { attempt, complaint } = useVerdict();
  return (
    <>
      <ul class="rm-list">
        {room.seats.map((chair) => {
          const sitter = memberOf(room, chair.member);
          return (
            <li key={chair.seat} data-chair={chair.seat}>
              <span class="dt-row rm-grow">
                <b>
                  <SeatName rules={rules} seat={chair.seat} />
                </b>
                {sitter && <MemberStatus room={room} member={sitter} />}
                {chair.bot && `${chair.bot} bot${sitter ? ', standing in' : ''}`}
              </span>
              {remedies(props, chair, level).map(([label, command]) => (
                <Remedy
                  key={JSON.stringify(command)}
                  {...{ label, command }}
                  from={command.type === 'stand-in' && sitter && sitter !== me ? replaceableAt(feed, sitter) : null}
                  onClick={() => void attempt(send('seats', command))}
                />
              ))}
            </li>
          );
        })}
      </ul>
      {complaint}
      <Spectators {...props} />
      <ClockSetting {...props} />
      {me && room.status === 'playing' && <LevelPicker label="Level of a stand-in" level={level} onPick={setLevel} />}
      <NameForm {...props} />
      {me && <Recovery code={room.code} />}
      <Invitation code={room.code} />
      <Settings {...props} />
    </>
  );
}
