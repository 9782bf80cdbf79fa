import { LIMITS, type MemberId } from '../protocol.ts';
import type { Draft } from './draft.ts';
import { RoomError } from './failure.ts';
import { memberWith } from './members.ts';
import type { Member } from './record.ts';

/** The limit is each person's own: a room's total would betray the private messages of others. */
export function spendMessage(member: Member): void {
  if (++member.messages > LIMITS.messagesPerMember)
    throw new RoomError('limit', `One person may send at most ${LIMITS.messagesPerMember} messages in a room.`);
}

/** Tells everybody what a member did, in the room's own voice. Past their limit it is done all the same, unannounced. */
export function announce(draft: Draft, doer: Member, text: string): void {
  if (++doer.announcements <= LIMITS.announcementsPerMember) draft.say({ from: null, to: null, text });
}

export function talk(draft: Draft, member: Member, { text, to }: { text: string; to?: MemberId[] | null }): void {
  const hearers = to ? [...new Set(to)].filter((id) => memberWith(draft.record, id) !== member) : null;
  if (hearers?.length === 0) throw new RoomError('bad-request', 'A private message needs somebody else to hear it.');
  spendMessage(member);
  draft.say({ from: member.id, to: hearers, text });
}
