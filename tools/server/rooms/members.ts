// Who is who. A person is known by a token on each device, and by one recovery key; only their hashes are stored.
import { LIMITS, type MemberId } from '../protocol.ts';
import { RoomError } from './failure.ts';
import { placeOf, type Member, type Place, type RoomRecord } from './record.ts';
import { hashOf } from './secrets.ts';

export interface Keys {
  token: string;
  recovery: string;
}

export function holderOf({ members }: RoomRecord, tokenHash: string | null): Member | undefined {
  return tokenHash === null ? undefined : members.find(({ tokens }) => tokens.includes(tokenHash));
}

export function authenticate(record: RoomRecord, tokenHash: string | null): Member {
  const member = holderOf(record, tokenHash);
  if (!member) throw new RoomError('not-a-member', 'Join the room first, or open your recovery link.');
  return member;
}

export function memberWith({ members }: RoomRecord, id: MemberId): Member {
  const member = members.find((each) => each.id === id);
  if (!member) throw new RoomError('bad-request', `Nobody in this room has the id ${id}.`);
  return member;
}

export function ownPlace(record: RoomRecord, member: Member): Place {
  const place = placeOf(record, member.id);
  if (!place) throw new RoomError('forbidden', 'You have no seat in this game.');
  return place;
}

export function checkNameIsFree({ members }: RoomRecord, name: string, self?: Member): void {
  const folded = (text: string): string => text.normalize('NFKC').toLowerCase();
  if (members.some((other) => other !== self && folded(other.name) === folded(name)))
    throw new RoomError('conflict', 'Somebody in this room has that name. If it is you, open your recovery link.');
}

export function admit(record: RoomRecord, name: string, { token, recovery }: Keys): Member {
  const { members } = record;
  if (members.length >= LIMITS.members)
    throw new RoomError('limit', `A room holds at most ${LIMITS.members} people. You can still watch.`);
  if (record.admitted >= LIMITS.admissions)
    throw new RoomError('limit', `A room admits at most ${LIMITS.admissions} people in all. You can still watch.`);
  checkNameIsFree(record, name);
  const id = ++record.admitted;
  const counts = { messages: 0, announcements: 0, requests: 0, latest: [], note: null };
  const member = { id, name, ready: false, tokens: [hashOf(token)], recovery: hashOf(recovery), ...counts };
  members.push(member);
  return member;
}

export function ownerOfKey({ members }: RoomRecord, recovery: string): Member {
  const hash = hashOf(recovery);
  const member = members.find((each) => each.recovery === hash);
  if (!member)
    throw new RoomError('not-a-member', "That recovery link is not this room's, or a newer one replaced it.");
  return member;
}

export function addDevice(member: Member, token: string): void {
  member.tokens = [...member.tokens, hashOf(token)].slice(-LIMITS.devices);
}
