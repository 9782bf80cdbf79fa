// Server-sent events: keeps each open stream up to date with its room.
import type { StreamEvents } from '../protocol.ts';
import { failureOf, type Report } from './failure.ts';
import { holderOf } from './members.ts';
import type { Presence } from './presence.ts';
import { sentUpTo, type Projection, type SentSoFar } from './projection.ts';
import type { Repository, Room } from './repository.ts';

interface Stream {
  tokenHash: string | null;
  told: SentSoFar | undefined;
  /** It was passed over because its reader had fallen behind. */
  owed: boolean;
  controller: ReadableStreamDefaultController<Uint8Array>;
  leave: (() => void) | undefined;
}

interface Channel {
  streams: Set<Stream>;
  /** The version last sent out. */
  version: number;
  /** When time alone changes what was last sent out. */
  expiresAt: number;
}

/** A slow reader is sent nothing beyond this, and then one update that covers all that it missed. */
const BACKLOG = new ByteLengthQueuingStrategy({ highWaterMark: 64 * 1024 });
const RECONNECT_MS = 1000;

function send({ controller }: Stream, event: keyof StreamEvents, json: string, fields = ''): void {
  controller.enqueue(Buffer.from(`${fields}event: ${event}\ndata: ${json}\n\n`));
}

function isBehind({ controller }: Stream): boolean {
  return (controller.desiredSize ?? 0) <= 0;
}

function catchUp(stream: Stream, projection: Projection, fields = ''): void {
  stream.owed = isBehind(stream);
  if (stream.owed) return;
  const { kind, cursor, json, told } = projection.tell(stream.tokenHash, stream.told);
  stream.told = told;
  if (json !== null) send(stream, kind, json, `${fields}id: ${cursor}\n`);
}

export class Streams {
  readonly #channels = new Map<string, Channel>();
  readonly #due = new Map<string, NodeJS.Immediate>();

  constructor(
    private readonly repository: Repository,
    private readonly presence: Presence,
    private readonly project: (room: Room) => Projection,
    private readonly report: Report,
  ) {}

  open(room: Room, tokenHash: string | null, cursor: string | undefined, aborted: AbortSignal): ReadableStream {
    const { code } = room;
    const member = holderOf(room.record, tokenHash);
    const leave = member && this.presence.arrive(code, member.id);
    let stream!: Stream;
    const body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => void (stream = { tokenHash, told: sentUpTo(cursor), owed: false, controller, leave }),
        pull: () => void (stream.owed && this.refresh(code)),
        cancel: () => void this.#drop(code, stream),
      },
      BACKLOG,
    );
    const channel = this.#channels.get(code) ?? { streams: new Set(), version: room.version, expiresAt: Infinity };
    this.#channels.set(code, channel);
    channel.streams.add(stream);
    try {
      const projection = this.project(room);
      channel.expiresAt = Math.min(channel.expiresAt, projection.expiresAt);
      catchUp(stream, projection, `retry: ${RECONNECT_MS}\n`);
    } catch (error) {
      this.#drop(code, stream);
      throw error;
    }
    if (aborted.aborted) this.#end(code, stream);
    else aborted.addEventListener('abort', () => this.#end(code, stream));
    if (member) this.refresh(code);
    return body;
  }

  /** Sends a room's viewers whatever has changed for them, once the work in hand is done. */
  refresh(code: string): void {
    if (!this.#channels.has(code) || this.#due.has(code)) return;
    this.#due.set(
      code,
      setImmediate(() => this.#publish(code)),
    );
  }

  /** Refreshes the rooms that have been changed or removed without notice, or in which somebody has become overdue. */
  refreshOutdated(versionOf: (code: string) => number | undefined): void {
    for (const [code, { version, expiresAt }] of this.#channels)
      if (versionOf(code) !== version || expiresAt <= this.presence.now()) this.refresh(code);
  }

  heartbeat(): void {
    for (const { streams } of this.#channels.values()) {
      for (const stream of streams) if (!isBehind(stream)) send(stream, 'heartbeat', '{}');
    }
  }

  close(): void {
    for (const [code, { streams }] of this.#channels) for (const stream of streams) this.#end(code, stream);
    for (const immediate of this.#due.values()) clearImmediate(immediate);
    this.#due.clear();
  }

  #publish(code: string): void {
    this.#due.delete(code);
    const channel = this.#channels.get(code);
    if (!channel) return;
    try {
      const room = this.repository.read(code);
      for (const stream of channel.streams) {
        if (holderOf(room.record, stream.tokenHash)) continue;
        // A page that has been signed out goes on as a spectator's.
        stream.leave?.();
        stream.leave = undefined;
      }
      const projection = this.project(room);
      channel.version = room.version;
      channel.expiresAt = projection.expiresAt;
      for (const stream of channel.streams) catchUp(stream, projection);
    } catch (error) {
      const failure = JSON.stringify(failureOf(error, this.report, `updating room ${code}`));
      for (const stream of channel.streams) {
        send(stream, 'failure', failure);
        this.#end(code, stream);
      }
    }
  }

  #end(code: string, stream: Stream): void {
    if (this.#drop(code, stream)) stream.controller.close();
  }

  /** False if it had been dropped already. */
  #drop(code: string, stream: Stream): boolean {
    const channel = this.#channels.get(code);
    if (!channel?.streams.delete(stream)) return false;
    if (channel.streams.size === 0) this.#channels.delete(code);
    stream.leave?.();
    if (stream.leave) this.refresh(code);
    return true;
  }
}
