import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Hono } from 'hono';
import { expect, onTestFinished, vi } from 'vitest';
import { createBot } from '../../../engine/bots/index.ts';
import { save } from '../../../engine/index.ts';
import { ROOMS_PATH, type Snapshot } from '../../../tools/server/protocol.ts';
import { createRooms, type RoomsOptions } from '../../../tools/server/rooms/index.ts';
import { decode } from '../../../tools/server/rooms/record.ts';
import { Store } from '../../../tools/server/store/index.ts';
import { stateAfter } from '../../engine/properties/staged.ts';

export const FACTIONS = ['atreides', 'harkonnen', 'emperor'];

export function storeFile() {
  const folder = mkdtempSync(join(tmpdir(), 'dune-rooms-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return join(folder, 'rooms.db');
}

/** The room routes in this process, with no socket. */
export function startServer({ file = ':memory:', ...options }: Partial<RoomsOptions> & { file?: string } = {}) {
  const store = new Store(file);
  const reports: string[] = [];
  const report = (problem: string, cause: unknown) => reports.push(`${problem}: ${String(cause)}`);
  const rooms = createRooms({ store, botPauseMs: 0, report, ...options });
  let open = true;
  const close = () => {
    if (!open) return;
    open = false;
    rooms.close();
    store.close();
  };
  onTestFinished(close);
  const stored = (code: string) => decode(store.read(code)!.text);
  return { app: new Hono().route(ROOMS_PATH, rooms.app), store, reports, stored, close };
}
export type Server = ReturnType<typeof startServer>;

export const until = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 50_000, interval: 2 });

let requests = 0;

export class Person {
  cookie = '';
  setCookie = '';
  id = 0;
  recovery = '';

  constructor(
    public server: Server,
    public code = '',
  ) {}

  fetch(route: string, init: RequestInit = {}) {
    const path = [ROOMS_PATH, this.code, route].filter(Boolean).join('/');
    return this.server.app.request(path, { ...init, headers: { cookie: this.cookie, ...init.headers } });
  }

  async post(route: string, body: unknown) {
    const response = await this.fetch(route, { method: 'POST', body: JSON.stringify(body) });
    this.setCookie = response.headers.get('set-cookie') ?? this.setCookie;
    [this.cookie] = this.setCookie.split(';');
    const reply = await response.json();
    if (reply.member) [this.code, this.id] = [reply.code, reply.member];
    this.recovery = reply.recovery ?? this.recovery;
    return reply;
  }

  send(route: string, body: object) {
    return this.post(route, { request: `request-${++requests}`, ...body });
  }

  async must(route: string, body: object) {
    expect(await this.send(route, body)).toEqual({ ok: true });
  }

  async look(): Promise<Snapshot> {
    return (await this.fetch('')).json();
  }

  /** What a bot would do in this person's place. */
  async nextAction() {
    return createBot('easy', 1).act((await this.look()).view!);
  }

  async listen(after?: string) {
    const response = await this.fetch('events', { headers: after ? { 'Last-Event-ID': after } : {} });
    const reader = response.body!.getReader();
    const heard: { event: string; data: Snapshot; raw: string }[] = [];
    void (async () => {
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        const raw = Buffer.from(chunk.value).toString();
        heard.push({ event: /^event: (.*)$/m.exec(raw)![1], data: JSON.parse(/^data: (.*)$/m.exec(raw)![1]), raw });
      }
    })();
    await until(() => expect(heard).not.toEqual([]));
    const all = <Log extends 'events' | 'talk'>(log: Log) =>
      heard.flatMap(({ data }): unknown[] => data[log] ?? []) as Snapshot[Log];
    return { heard, all, close: () => reader.cancel() };
  }
}

export async function hostRoom(server: Server, body: object = {}) {
  const host = new Person(server);
  const made = await host.post('', { name: 'Host', ruleset: { factions: FACTIONS }, ...body });
  expect(made).toMatchObject({ ok: true });
  return host;
}

export async function guestOf(host: Person, name: string, seat?: string) {
  const guest = new Person(host.server, host.code);
  expect(await guest.post('join', { name })).toMatchObject({ ok: true });
  if (seat) await guest.must('seats', { type: 'sit', seat });
  return guest;
}

/** A started game, with people in the first seats and bots in the rest. */
export async function startGame(server: Server, count: number, factions = FACTIONS) {
  const bots = Object.fromEntries(factions.slice(count).map((seat) => [seat, 'easy']));
  const people = [await hostRoom(server, { ruleset: { factions }, seat: factions[0], bots })];
  for (const seat of factions.slice(1, count)) people.push(await guestOf(people[0], seat, seat));
  for (const person of people) await person.must('seats', { type: 'ready', ready: true });
  return people;
}

/** A started game from a position, with a person in each seat. */
export async function stagedGame(server: Server, position: { seats: string[] }, clock?: number) {
  const [first, ...others] = position.seats;
  const people = [
    await hostRoom(server, {
      ruleset: undefined,
      save: save(stateAfter('basic', position, [{ hold: true }])),
      seat: first,
    }),
  ];
  for (const seat of others) people.push(await guestOf(people[0], seat, seat));
  if (clock) await people[0].must('seats', { type: 'set-clock', seconds: clock });
  for (const person of people) await person.must('seats', { type: 'ready', ready: true });
  return people;
}

export async function actOn(person: Person, type: string, answers?: object) {
  const prompt = (await person.look()).view!.prompts.find((each) => each.type === type)!.id;
  await person.must('actions', { action: { type, prompt, answers } });
}

/** Edits a stored record, to reach a limit without the thousands of requests. */
export async function rewrite({ server: { store }, code }: Person, edit) {
  const { text, version } = store.read(code)!;
  const record = JSON.parse(text);
  edit(record);
  expect(await store.commit(code, version, { text: JSON.stringify(record) })).toMatchObject({ status: 'committed' });
}

/** Plays for each of the people until the first one's snapshot satisfies `done`. */
export async function playUntil(people: Person[], done: (seen: Snapshot) => unknown) {
  for (;;) {
    for (const person of people) {
      const seen = await people[0].look();
      if (done(seen)) return;
      if (seen.view?.table.outcome) throw new Error('The game ended first.');
      const action = await person.nextAction();
      if (action) await person.send('actions', { action });
    }
    await new Promise(setImmediate);
  }
}

/** A room's deal is random, and about one in twenty of these games is won on its first turn. */
export const firstTurnIsOver = ({ view }: Snapshot) => view!.table.turn > 1 || view!.table.outcome;

export const awaitsAll = ({ view }: Snapshot) => view!.question!.routine && view!.question!.awaiting.length === 3;
