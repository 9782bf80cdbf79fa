/// <reference types="vite/client" />
import { ROOMS_PATH, type Failure, type Routes } from '../../../tools/server/protocol.ts';
import { href } from '../lib/links.ts';

/** Nothing that speaks for the rooms answered. A write may or may not have been committed. */
export interface Unreachable {
  ok: false;
  code: 'unreachable';
  message: string;
  refusal?: undefined;
}

export type RequestFailure = Failure | Unreachable;
export type Reply<Value> = ({ ok: true } & Value) | RequestFailure;

/** The last segment of each route that writes to a room. */
export type Verb = { [Route in keyof Routes]: Route extends `POST /:code/${infer Last}` ? Last : never }[keyof Routes];
export type BodyOf<Last extends Verb> = Routes[`POST /:code/${Last}`]['body'];
type ReplyOf<Last extends Verb> = Reply<Routes[`POST /:code/${Last}`]['reply']>;

const UNREACHABLE: Unreachable = { ok: false, code: 'unreachable', message: 'The room server cannot be reached.' };
const PATIENCE_MS = 15_000;

export function apiHref(path: string): string {
  return href(ROOMS_PATH + path);
}

async function failureIn(response: Response): Promise<RequestFailure> {
  const reply = (await response.json()) as Partial<Failure>;
  return reply.ok === false && typeof reply.message === 'string' ? (reply as Failure) : UNREACHABLE;
}

/** A read, or with a body a write. It never throws: a proxy's error page counts as no answer. */
export async function call<Value>(path: string, body?: object): Promise<Reply<Value>> {
  const write = body && { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  try {
    const response = await fetch(apiHref(path), { ...write, signal: AbortSignal.timeout(PATIENCE_MS) });
    return response.ok ? { ...((await response.json()) as Value), ok: true } : await failureIn(response);
  } catch {
    return UNREACHABLE;
  }
}

/** An `EventSource` does not say why it was refused, but a plain request for the same stream does. */
export async function whyRefused(url: string): Promise<RequestFailure | undefined> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) return await failureIn(response);
    await response.body?.cancel();
    return undefined;
  } catch {
    return UNREACHABLE;
  }
}

export function post<Last extends Verb>(code: string, verb: Last, body: BodyOf<Last>): Promise<ReplyOf<Last>> {
  return call(`/${code}/${verb}`, body);
}
