/// <reference types="vite/client" />
import { ROOMS_PATH, type Failure, type Routes } from '../../server/protocol.ts';
import { href } from '../lib/links.ts';

/** Nothing that speaks for the rooms answered. A write may or may not have been committed. */
export interface Unreachable {
  ok: false;
  code: 'unreachable';
  message: string;
  refusal?: undefined;
}

export type Trouble = Failure | Unreachable;
export type Reply<Value> = ({ ok: true } & Value) | Trouble;

/** The last segment of each route that writes to a room. */
export type Verb = { [Route in keyof Routes]: Route extends `POST /:code/${infer Last}` ? Last : never }[keyof Routes];
export type BodyOf<Last extends Verb> = Routes[`POST /:code/${Last}`]['body'];
type ReplyOf<Last extends Verb> = Reply<Routes[`POST /:code/${Last}`]['reply']>;

const UNREACHABLE: Unreachable = { ok: false, code: 'unreachable', message: 'The room server cannot be reached.' };
const PATIENCE_MS = 15_000;

export function apiHref(path: string): string {
  return href(ROOMS_PATH + path);
}

/** A read, or with a body a write. It never throws: a proxy's error page counts as no answer. */
export async function call<Value>(path: string, body?: object): Promise<Reply<Value>> {
  const write = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  try {
    const response = await fetch(apiHref(path), { ...write, signal: AbortSignal.timeout(PATIENCE_MS) });
    const reply = (await response.json()) as Value & Partial<Failure>;
    if (response.ok) return { ...reply, ok: true };
    return reply.ok === false && typeof reply.message === 'string' ? (reply as Failure) : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}

export function post<Last extends Verb>(code: string, verb: Last, body: BodyOf<Last>): Promise<ReplyOf<Last>> {
  return call(`/${code}/${verb}`, body);
}
