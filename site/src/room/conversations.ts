import type { Seat } from '../../../engine/core.ts';
import type { Deal, MemberId, Message } from '../../../tools/server/protocol.ts';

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

type Marks = Record<string, number>;

/** Marks the last message read by its number, and by its time, since a restore gives the same numbers out again. */
export function withRead(read: Marks, you: MemberId | null, conversation: string, { number, at }: Message): Marks {
  const key = readingKey(you, conversation);
  return { ...read, [key]: number, [`${key}@`]: at };
}

export function unreadOf(talk: readonly Message[], you: MemberId | null, read: Marks): Message[] {
  return talk.filter((message) => {
    const key = readingKey(you, conversationOf(message, you));
    const isNew = message.number > (read[key] ?? 0) || message.at > (read[`${key}@`] ?? Infinity);
    return isNew && (you === null || message.from !== you);
  });
}

/** Messages are numbered for each viewer, so a spectator's marks are not a member's. */
export function readingKey(you: MemberId | null, conversation: string): string {
  return `${you}:${conversation}`;
}

export function awaitsAnswer({ status, to, acceptedBy }: Deal, seat: Seat | null | undefined): boolean {
  return status === 'proposed' && to.some((party) => party === seat && !acceptedBy.includes(party));
}
