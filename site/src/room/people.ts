import type { Rules, Seat } from '../../../engine/core.ts';
import type { Deal, MemberId, MemberShown, RoomShown } from '../../../tools/server/protocol.ts';
import type { Player } from '../table/panels/Player.tsx';
import { awaitsAnswer } from './conversations.ts';
import type { Feed } from './feed.ts';
import type { Requests } from './useRoom.ts';

/** What each panel of a room is given. */
export interface InRoom extends Requests {
  feed: Feed;
  rules: Rules;
  /** Absent for a spectator who has not joined. */
  me?: MemberShown;
}

export function memberOf(room: RoomShown, id: MemberId | null): MemberShown | undefined {
  return room.members.find((member) => member.id === id);
}

/** Whether a player may act in the host's place. For a host who is not connected, the server has the last word. */
export function hostIsAway(room: RoomShown): boolean {
  const host = memberOf(room, room.host);
  return !host?.present || host.overdue || room.seats.some(({ member, bot }) => member === room.host && bot);
}

export function playersOf(room: RoomShown): Record<string, Player> {
  return Object.fromEntries(
    room.seats.map(({ seat, member, bot }) => [seat, bot ? { bot } : { name: memberOf(room, member)?.name ?? '' }]),
  );
}

/** The seats whose people can read a proposal. */
export function humanSeats(room: RoomShown): Seat[] {
  return room.seats.filter(({ member }) => member !== null).map(({ seat }) => seat);
}

export function isAwaited({ view }: Feed): boolean {
  return Boolean(view?.seat && view.question?.awaiting.includes(view.seat));
}

/** The deals that wait for the reader's answer. None does once the game is over. */
export function dealsToAnswer({ deals, view, room }: Feed): Deal[] {
  return room.status === 'playing' ? deals.filter((deal) => awaitsAnswer(deal, view?.seat)) : [];
}
