import { randomUUID } from 'node:crypto';
import { Agent, request, type IncomingMessage } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Seat } from '../../../engine/index.ts';
import {
  ROOMS_PATH,
  type Admitted,
  type CreateRoom,
  type Done,
  type Failure,
  type Snapshot,
  type StreamEvents,
} from '../../server/protocol.ts';

export type StreamListener = (event: keyof StreamEvents, json: string) => void;

/** Its timeout makes it drop an idle connection before the server does. */
const agent = new Agent({ keepAlive: true, timeout: 60_000 });

export function accepted<Reply extends Done>(reply: Reply | Failure): Reply {
  if (!reply.ok) throw new Error(`The server answered ${reply.code}: ${reply.message}`);
  return reply;
}

/** One person's browser, as a room server sees it. It is lighter than `fetch`, so that thousands fit in a process. */
export class RoomClient {
  constructor(
    readonly url: string,
    public code = '',
    private cookie = '',
  ) {}

  /** The same person, talking to another process. */
  at(url: string): RoomClient {
    return new RoomClient(url, this.code, this.cookie);
  }

  async create(body: CreateRoom): Promise<void> {
    this.code = accepted(await this.json<Admitted>('', body)).code;
  }

  /** Sends a command under a new request id, unless the body names one. It rejects only if no answer comes. */
  post(route: string, body: object): Promise<Done | Failure> {
    return this.json(`/${this.code}/${route}`, { request: randomUUID(), ...body });
  }

  async sit(seat: Seat): Promise<void> {
    accepted(await this.json<Admitted>(`/${this.code}/join`, { name: seat }));
    accepted(await this.post('seats', { type: 'sit', seat }));
  }

  async snapshot(): Promise<Snapshot> {
    const reply = await this.json<Snapshot>(`/${this.code}`);
    if ('ok' in reply) throw new Error(`The server answered ${reply.code}: ${reply.message}`);
    return reply;
  }

  /** Opens the event stream, and returns the way to close it. */
  async listen(listener: StreamListener): Promise<() => void> {
    const response = await this.send(`/${this.code}/events`);
    if (response.statusCode !== 200) throw new Error(`The stream was refused: ${await text(response)}`);
    let unread = '';
    response.setEncoding('utf8').on('data', (chunk: string) => {
      const blocks = (unread + chunk).split('\n\n');
      unread = blocks.pop() ?? '';
      for (const block of blocks) {
        const lines = block.split('\n');
        const field = (name: string): string | undefined =>
          lines.find((line) => line.startsWith(name))?.slice(name.length);
        const event = field('event:')?.trim();
        if (event) listener(event as keyof StreamEvents, field('data:') ?? '');
      }
    });
    return () => response.destroy();
  }

  private async json<Reply>(path: string, body?: object): Promise<Reply | Failure> {
    const response = await this.send(path, body);
    this.cookie = response.headers['set-cookie']?.[0].split(';')[0] ?? this.cookie;
    return JSON.parse(await text(response)) as Reply | Failure;
  }

  private send(path: string, body?: object): Promise<IncomingMessage> {
    const headers = { cookie: this.cookie, ...(body && { origin: this.url, 'content-type': 'application/json' }) };
    return new Promise((answered, fail) => {
      request(`${this.url}${ROOMS_PATH}${path}`, { agent, method: body ? 'POST' : 'GET', headers }, answered)
        .on('error', fail)
        .end(body && JSON.stringify(body));
    });
  }
}

/** Makes a room, seats a person in each of `seats`, and readies them all, which starts the game. */
export async function startRoom(
  url: string,
  game: Partial<CreateRoom>,
  seats: readonly Seat[],
): Promise<Record<string, RoomClient>> {
  const [first, ...others] = seats;
  const host = new RoomClient(url);
  await host.create({ ...game, name: first, seat: first } as CreateRoom);
  const clients = { [first]: host };
  for (const seat of others) await (clients[seat] = new RoomClient(url, host.code)).sit(seat);
  for (const client of Object.values(clients)) accepted(await client.post('seats', { type: 'ready', ready: true }));
  return clients;
}
