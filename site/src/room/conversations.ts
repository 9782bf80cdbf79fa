import type { Seat } from '../../../engine/core.ts';
import type { Deal, MemberId, Message } from '../../server/protocol.ts';

/** The conversation that everybody hears. Any other is named by the other people in it. */
export const TABLE = '';

export function conversationWith(others: readonly MemberId[]): string {
  return [...new Set(others)].sort((a, b) => a - b).join(' ');
}

export function othersIn(conversation: string): MemberId[] {
  return conversation === TABLE ? [] : conversation.split(' ').map(Number);
}

export function conversationOf({ from, to }: Message, you: MemberId | null): string {
  if (to === null || from === null) return TABLE;
  return conversationWith([from, ...to].filter((id) => id !== you));
}

/** `read` holds the number of the last message read in each conversation. */
export function unreadOf(talk: readonly Message[], you: MemberId | null, read: Record<string, number>): Message[] {
  return talk.filter(
    (message) =>
      (you === null || message.from !== you) &&
      message.number > (read[readingKey(you, conversationOf(message, you))] ?? 0),
  );
}

/** Messages are numbered for each viewer, so a spectator's marks are not a member's. */
export function readingKey(you: MemberId | null, conversation: string): string {
  return `${you}:${conversation}`;
}

export function awaitsAnswer({ status, to, acceptedBy }: Deal, seat: Seat | null | undefined): boolean {
  return status === 'proposed' && to.some((party) => party === seat && !acceptedBy.includes(party));
}
