// A rematch is a new room. The old one names it first, so that however many ask, there is only one.
import { RoomError } from './failure.ts';
import type { Draft } from './draft.ts';
import { roomForRuleset } from './opening.ts';
import { placeOf, statusOf, type Contents, type Member } from './record.ts';
import type { Room } from './repository.ts';
import { announce } from './talk.ts';

export function checkMayRematch(room: Pick<Contents, 'record' | 'state'>, caller: Member): void {
  if (statusOf(room) !== 'over') throw new RoomError('conflict', 'A rematch has to wait until this game is over.');
  if (caller.id !== room.record.host && !placeOf(room.record, caller.id))
    throw new RoomError('forbidden', 'Only a player or the host may open a rematch.');
}

export function nameRematch(draft: Draft, caller: Member, code: string): void {
  if (draft.record.rematch !== null) return;
  draft.record.rematch = code;
  draft.record.progress++;
  announce(draft, caller, `${caller.name} opened a rematch.`);
}

/** A lobby with the same rules, clock, seats and keys. Whoever asked is its host, since the last one may have left. */
export function rematchOf({ code, record: old }: Room, caller: Member): Contents {
  const room = roomForRuleset(old.ruleset);
  const { record } = room;
  const fresh = { ready: false, messages: 0, announcements: 0, requests: 0, latest: [], note: null };
  record.members = old.members.map((member) => ({ ...member, ...fresh }));
  record.admitted = old.admitted;
  record.host = caller.id;
  record.previous = code;
  record.clock = old.clock && { ...old.clock, paused: false, since: null };
  record.places = record.places.map((place, index) => {
    const { member, bot, orders } = old.places[index];
    return { ...place, member, bot: member === null ? bot : null, orders: { ...orders, until: null } };
  });
  return room;
}
