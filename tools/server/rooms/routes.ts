import { Hono, type Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type * as z from 'zod';
import { FAILURE_STATUS, type Admitted, type Done, type MemberId } from '../protocol.ts';
import { negotiate } from './deals.ts';
import type { Draft } from './draft.ts';
import { failureOf, RoomError, type Report } from './failure.ts';
import { pastOf } from './history.ts';
import { addDevice, admit, authenticate, holderOf, memberWith, ownerOfKey } from './members.ts';
import { roomForRuleset, roomForSave } from './opening.ts';
import { act, giveOrders } from './play.ts';
import type { Presence } from './presence.ts';
import { sentUpTo, type Projection } from './projection.ts';
import { countRequest, storesReceipts } from './receipts.ts';
import { placeOf, type Contents, type Member, type RoomRecord } from './record.ts';
import { checkMayRematch, nameRematch, rematchOf } from './rematch.ts';
import { noRoom, type Receipt, type Repository, type Room } from './repository.ts';
import {
  actionBody,
  createBody,
  dealsBody,
  emptyBody,
  joinBody,
  ordersBody,
  parseBody,
  recoverBody,
  recoveryBody,
  seatsBody,
  talkBody,
} from './requests.ts';
import { addBot, arrangeSeats, sit } from './seating.ts';
import { hashOf, isCode, newCode, newSecret } from './secrets.ts';
import type { Streams } from './streams.ts';
import { talk } from './talk.ts';
import { seatsIn } from '../../../engine/core.ts';

export interface Services {
  repository: Repository;
  presence: Presence;
  streams: Streams;
  project(room: Room): Projection;
  committed(room: Room): void;
  report: Report;
  cookiePath: string;
  secure: boolean;
  originFor?: (hostname: string) => string | undefined;
}

const COOKIE = 'dune-seat';
const COOKIE_SECONDS = 365 * 24 * 60 * 60;
const JSON_HEADERS = { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' };
const STREAM_HEADERS = { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store', 'X-Accel-Buffering': 'no' };

function codeIn(context: Context): string {
  const code = context.req.param('code') ?? '';
  if (!isCode(code)) throw noRoom();
  return code;
}

function tokenHashIn(context: Context): string | null {
  const token = getCookie(context, COOKIE);
  return token ? hashOf(token) : null;
}

/** Whether the request carries a cookie or a recovery key of the room that it names. */
export async function isMember(context: Context, repository: Repository): Promise<boolean> {
  try {
    const recovering = context.req.path.endsWith('/recover');
    const key = recovering ? parseBody(recoverBody, await context.req.text()).recovery : undefined;
    const tokenHash = tokenHashIn(context);
    if (key === undefined && tokenHash === null) return false;
    const { record } = repository.read(codeIn(context));
    return Boolean(holderOf(record, tokenHash) ?? (key && ownerOfKey(record, key)));
  } catch {
    return false;
  }
}

function roomFor({ ruleset, save }: z.infer<typeof createBody>): Contents {
  if (ruleset && save === undefined) return roomForRuleset(ruleset);
  if (!ruleset && save !== undefined) return roomForSave(save);
  throw new RoomError('bad-request', 'A room is made from either a "ruleset" or a "save".');
}

function signIn(context: Context, { cookiePath, secure }: Services, code: string, token: string): void {
  const path = `${cookiePath}/${code}`;
  setCookie(context, COOKIE, token, { path, secure, httpOnly: true, sameSite: 'Strict', maxAge: COOKIE_SECONDS });
}

function addSignIns(app: Hono, services: Services): void {
  const { repository, presence, committed } = services;
  const welcome = (context: Context, code: string, member: MemberId, token?: string, recovery?: string): Response => {
    presence.notice(code, member);
    if (token) signIn(context, services, code, token);
    return context.json({ ok: true, code, member, recovery } satisfies Admitted);
  };

  app.post('/', async (context) => {
    const body = parseBody(createBody, await context.req.text());
    const draft = repository.draftOf(roomFor(body));
    const keys = { token: newSecret(), recovery: newSecret() };
    const host = admit(draft.record, body.name, keys);
    if (body.seat !== undefined) sit(draft.record, host, body.seat);
    for (const seat of seatsIn(body.bots)) addBot(draft.record, seat, body.bots[seat]);
    return welcome(context, await repository.create(draft), host.id, keys.token, keys.recovery);
  });

  app.post('/:code/join', async (context) => {
    const code = codeIn(context);
    const { name } = parseBody(joinBody, await context.req.text());
    const known = holderOf(repository.read(code).record, tokenHashIn(context));
    if (known) return welcome(context, code, known.id);
    const keys = { token: newSecret(), recovery: newSecret() };
    const room = await repository.change(code, ({ record }) => admit(record, name, keys), { stranger: true });
    committed(room);
    return welcome(context, code, ownerOfKey(room.record, keys.recovery).id, keys.token, keys.recovery);
  });

  app.post('/:code/recover', async (context) => {
    const code = codeIn(context);
    const { recovery, replace } = parseBody(recoverBody, await context.req.text());
    const { record } = repository.read(code);
    const owner = ownerOfKey(record, recovery);
    const known = holderOf(record, tokenHashIn(context));
    if (known === owner) return welcome(context, code, owner.id);
    if (known && !replace)
      throw new RoomError('conflict', `This browser is in the room as ${known.name}, and the link is ${owner.name}'s.`);
    const token = newSecret();
    committed(await repository.change(code, (draft) => addDevice(ownerOfKey(draft.record, recovery), token)));
    return welcome(context, code, owner.id, token);
  });

  app.post('/:code/recovery', async (context) => {
    const { signOutOthers } = parseBody(recoveryBody, (await context.req.text()) || '{}');
    const tokenHash = tokenHashIn(context);
    const recovery = newSecret();
    const replaceKey = ({ record }: Draft): void => {
      const member = authenticate(record, tokenHash);
      member.recovery = hashOf(recovery);
      if (signOutOthers) member.tokens = member.tokens.filter((hash) => hash === tokenHash);
    };
    committed(await repository.change(codeIn(context), replaceKey));
    return context.json({ recovery });
  });
}

/** What ends a room, and what follows it. None takes a request id, since a second try changes nothing more. */
function addEndings(app: Hono, services: Services): void {
  const { repository, streams, committed } = services;
  const asked = async (context: Context): Promise<{ room: Room; caller: Member }> => {
    parseBody(emptyBody, (await context.req.text()) || '{}');
    const room = repository.read(codeIn(context));
    return { room, caller: authenticate(room.record, tokenHashIn(context)) };
  };

  app.post('/:code/close', async (context) => {
    const { room, caller } = await asked(context);
    await repository.remove(room.code, ({ record }) => {
      if (record.host !== caller.id) throw new RoomError('forbidden', 'Only the host may do that.');
      if (record.started) throw new RoomError('conflict', 'The game has started.');
    });
    streams.refresh(room.code);
    return context.json({ ok: true } satisfies Done);
  });

  app.post('/:code/rematch', async (context) => {
    const { room, caller } = await asked(context);
    checkMayRematch(room, caller);
    const lobby = repository.draftOf(rematchOf(room, caller));
    const name = (draft: Draft): void => nameRematch(draft, memberWith(draft.record, caller.id), newCode());
    const named = room.record.rematch === null ? await repository.change(room.code, name) : room;
    const code = named.record.rematch!;
    await repository.createAt(code, lobby);
    committed(named);
    return context.json({ ok: true, code });
  });

  app.post('/:code/follow', async (context) => {
    const { room, caller } = await asked(context);
    const code = room.record.rematch;
    if (code === null || repository.versionOf(code) === undefined)
      throw new RoomError('conflict', code ? 'The rematch has been closed.' : 'Nobody has opened a rematch.');
    const token = getCookie(context, COOKIE)!;
    // A device that signed in here later gets in only while the same key opens both rooms.
    const sameKey = ({ members }: RoomRecord): Member | undefined =>
      members.find(({ recovery }) => recovery === caller.recovery);
    const admitDevice = ({ record }: Draft): void => {
      const member = sameKey(record);
      if (member && !holderOf(record, hashOf(token))) addDevice(member, token);
    };
    let { record } = repository.read(code);
    if (!holderOf(record, hashOf(token)) && sameKey(record)) ({ record } = await repository.change(code, admitDevice));
    if (holderOf(record, hashOf(token))) signIn(context, services, code, token);
    return context.json({ ok: true, code });
  });
}

function addReads(app: Hono, { repository, presence, streams, project, originFor }: Services): void {
  app.get('/', (context) => context.json({ ok: true, origin: originFor?.(new URL(context.req.url).hostname) }));

  app.get('/time', (context) => context.body(JSON.stringify({ now: presence.now() }), 200, JSON_HEADERS));

  app.get('/:code', (context) => {
    const { json } = project(repository.read(codeIn(context))).tell(tokenHashIn(context));
    return context.body(json!, 200, JSON_HEADERS);
  });

  app.get('/:code/news', (context) => {
    const room = repository.read(codeIn(context));
    const tokenHash = tokenHashIn(context);
    const member = holderOf(room.record, tokenHash);
    if (member && !presence.isPresent(room.code, member.id)) streams.refresh(room.code);
    if (member) presence.polled(room.code, member.id);
    const { kind, json } = project(room).tell(tokenHash, sentUpTo(context.req.query('after')));
    return context.body(`{"${kind}":${json}}`, 200, JSON_HEADERS);
  });

  app.get('/:code/history', (context) => {
    const room = repository.read(codeIn(context));
    const member = holderOf(room.record, tokenHashIn(context));
    const seat = (member && placeOf(room.record, member.id)?.seat) ?? null;
    return context.body(JSON.stringify(pastOf(repository, room, seat, context.req.query('turn'))), 200, JSON_HEADERS);
  });

  app.get('/:code/events', (context) => {
    const { req } = context;
    const room = repository.read(codeIn(context));
    // Hono answers HEAD by dropping a GET's body unread, which would leave the stream open for good.
    if (req.method === 'HEAD') return context.body(null, 200, STREAM_HEADERS);
    const cursor = req.header('Last-Event-ID') ?? req.query('after');
    return context.body(streams.open(room, tokenHashIn(context), cursor, req.raw.signal), 200, STREAM_HEADERS);
  });
}

function addWrites(app: Hono, { repository, presence, committed }: Services): void {
  function route<Body extends { request: string }>(
    name: string,
    schema: z.ZodType<Body>,
    edit: (draft: Draft, member: Member, body: Body, code: string) => void,
  ): void {
    app.post(`/:code/${name}`, async (context) => {
      const code = codeIn(context);
      const text = await context.req.text();
      const body = parseBody(schema, text);
      const tokenHash = tokenHashIn(context);
      const fingerprint = hashOf(`${name} ${text}`);
      const receiptIn = ({ record }: Room): Receipt | undefined => {
        const member = authenticate(record, tokenHash);
        presence.notice(code, member.id);
        // Each person's ids are their own, so nobody can use up or probe for another's.
        return storesReceipts(member) ? { id: `${member.id} ${body.request}`, fingerprint } : undefined;
      };
      const change = (draft: Draft): void => {
        const member = authenticate(draft.record, tokenHash);
        if (countRequest(member, fingerprint)) edit(draft, member, body, code);
      };
      committed(await repository.change(code, change, { receiptIn }));
      return context.json({ ok: true } satisfies Done);
    });
  }

  route('seats', seatsBody, (draft, member, command, code) => {
    const waits = presence.waitsIn(draft);
    arrangeSeats(draft, member, command, {
      isGone: (other) => presence.isGone(code, other),
      isOverdue: (other) => waits.some((wait) => wait.member === other && wait.overdueAt <= draft.now),
    });
  });
  route('actions', actionBody, act);
  route('orders', ordersBody, giveOrders);
  route('talk', talkBody, talk);
  route('deals', dealsBody, negotiate);
}

export function createApp(services: Services): Hono {
  const app = new Hono();
  // A cookie's path is matched by case, so a code in small letters is sent on to its own address.
  app.use('/:code/*', async (context, next) => {
    const typed = context.req.param('code');
    const code = typed.toUpperCase();
    if (code === typed || !isCode(code)) return next();
    const { pathname, search } = new URL(context.req.url);
    const rest = pathname.slice(pathname.lastIndexOf(typed) + typed.length);
    return context.redirect(`${services.cookiePath}/${code}${rest}${search}`, 308);
  });
  addSignIns(app, services);
  addEndings(app, services);
  addReads(app, services);
  addWrites(app, services);
  app.onError((error, context) => {
    const failure = failureOf(error, services.report, `answering ${context.req.method} ${context.req.path}`);
    return context.json(failure, FAILURE_STATUS[failure.code]);
  });
  return app;
}
