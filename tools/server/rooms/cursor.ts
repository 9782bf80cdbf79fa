// A cursor says how far one viewer has been told, in terms of what that viewer may know, and of nothing else.
import type { MemberId, Deal } from '../protocol.ts';
import type { LogName } from './logs.ts';
import type { RoomRecord } from './record.ts';
import { hashOf } from './secrets.ts';

export interface Cursor {
  /** The viewer's member id and seat. */
  identity: string;
  /** How many entries of each log the viewer has, and a digest of them, which tells one history from another. */
  heard: Record<LogName, number>;
  digests: Record<LogName, string>;
  /** Counts of what leaves no entry. They only ever rise, unless an older database is put back. */
  marks: Marks;
}

type Marks = [progress: number, ownRequests: number, dealSteps: number];

export const NO_DIGEST = '0';
const DIGEST_LENGTH = 11;
const PATTERN = /^(\d*\.[\w-]*)\.(\d{1,9})\.(\d{1,9})\.([\w-]+)\.([\w-]+)\.(\d{1,9})\.(\d{1,9})\.(\d{1,9})$/;

export function digestAfter(digest: string, entries: readonly object[]): string {
  return entries.reduce<string>((sum, entry) => hashOf(sum + JSON.stringify(entry)).slice(0, DIGEST_LENGTH), digest);
}

export function marksOf({ progress, members }: RoomRecord, member: MemberId | null, dealsSeen: Deal[]): Marks {
  const steps = ({ acceptedBy, status }: Deal): number => acceptedBy.length + (status === 'proposed' ? 1 : 2);
  const own = members.find(({ id }) => id === member)?.requests ?? 0;
  return [progress, own, dealsSeen.reduce((sum, deal) => sum + steps(deal), 0)];
}

export function writeCursor({ identity, heard, digests, marks }: Cursor): string {
  return [identity, heard.events, heard.talk, digests.events, digests.talk, ...marks].join('.');
}

export function readCursor(text: string | undefined): Cursor | undefined {
  const [, identity, events, talk, eventsDigest, talkDigest, progress, own, deals] = PATTERN.exec(text ?? '') ?? [];
  if (identity === undefined) return undefined;
  return {
    identity,
    heard: { events: Number(events), talk: Number(talk) },
    digests: { events: eventsDigest, talk: talkDigest },
    marks: [Number(progress), Number(own), Number(deals)],
  };
}
