import type { Level } from '../../../engine/bots/index.ts';
import { engine, NO_ORDERS, type Seat } from '../../../engine/index.ts';
import { LIMITS, type MemberId, type SeatCommand } from '../protocol.ts';
import type { Draft } from './draft.ts';
import { RoomError } from './failure.ts';
import { checkNameIsFree, memberWith, ownPlace } from './members.ts';
import { adoptRulings, startIfReady } from './opening.ts';
import { followOrders } from './play.ts';
import { placeAt, placeOf, type Member, type Place, type RoomRecord } from './record.ts';
import { announce, spendMessage } from './talk.ts';

export interface Absence {
  /** Has had no connection for a while. */
  isGone(member: MemberId): boolean;
  /** Has kept the room waiting too long. */
  isOverdue(member: MemberId): boolean;
}

const LOBBY_ONLY: readonly SeatCommand['type'][] = ['sit', 'stand', 'ready', 'add-bot', 'clear', 'set-clock'];
const PLAY_ONLY: readonly SeatCommand['type'][] = ['stand-in', 'resume', 'give', 'pause-clock'];
const HOST_ONLY: readonly SeatCommand['type'][] = ['add-bot', 'clear', 'give', 'remove', 'set-clock', 'pause-clock'];

export function placeNamed(record: RoomRecord, seat: Seat): Place {
  const place = placeAt(record, seat);
  if (place) return place;
  throw new RoomError(
    'bad-request',
    `This game has no seat "${seat}"; choose from ${record.ruleset.factions.join(', ')}.`,
  );
}

export function factionAt({ ruleset }: RoomRecord, { seat }: Place): string {
  return engine.rulesFor(ruleset).name(seat);
}

function vacate(record: RoomRecord, place: Place | undefined): void {
  if (!place) return;
  if (place.member !== null) memberWith(record, place.member).ready = false;
  place.member = place.bot = null;
  // Orders are private, so the seat's next holder gets none of them.
  place.orders = NO_ORDERS;
}

function clear(draft: Draft, host: Member, place: Place): void {
  const { record } = draft;
  const sitter = place.member === null ? host : memberWith(record, place.member);
  vacate(record, place);
  if (sitter === host) return;
  sitter.note = `${host.name}, the host, freed your seat (${factionAt(record, place)}), so you are watching.`;
  announce(draft, host, `${host.name} freed the seat of ${sitter.name} (${factionAt(record, place)}).`);
}

/** Nobody starts at a table other than the one that they said they were ready for. */
function askAgain({ members }: RoomRecord, host: Member, what: string): void {
  for (const other of members.filter((member) => member.ready && member !== host)) {
    other.ready = false;
    other.note = `${host.name}, the host, changed ${what} after you were ready. Say again that you are.`;
  }
}

function pauseClock(draft: Draft, host: Member, paused: boolean): void {
  const { clock } = draft.record;
  if (!clock) throw new RoomError('conflict', 'This room has no clock.');
  if (clock.paused === paused) return;
  clock.paused = paused;
  announce(draft, host, `${host.name} ${paused ? 'paused' : 'restarted'} the clock.`);
}

export function sit(record: RoomRecord, member: Member, seat: Seat): void {
  const place = placeNamed(record, seat);
  if (place.member === member.id) return;
  if (place.member !== null || place.bot !== null) throw new RoomError('conflict', 'That seat is taken.');
  const left = placeOf(record, member.id);
  place.orders = left?.orders ?? NO_ORDERS;
  vacate(record, left);
  place.member = member.id;
  member.ready = false;
  member.note = null;
}

export function addBot(record: RoomRecord, seat: Seat, level: Level): void {
  const place = placeNamed(record, seat);
  if (place.member !== null) throw new RoomError('conflict', 'Somebody is sitting there.');
  place.bot = level;
}

function checkActsAsHost(record: RoomRecord, caller: Member, { isGone, isOverdue }: Absence): void {
  const { host, started } = record;
  const hostIsAway = isGone(host) || isOverdue(host) || Boolean(placeOf(record, host)?.bot);
  if (caller.id !== host && !(hostIsAway && (!started || placeOf(record, caller.id))))
    throw new RoomError('forbidden', 'Only the host may do that, or a player while the host is away.');
}

/** An overdue seat is any player's to fill, since the host may be idle too, and is not awaited. */
function checkMayReplace(record: RoomRecord, caller: Member, owner: Member, absence: Absence): void {
  const overdue = absence.isOverdue(owner.id);
  if (overdue && placeOf(record, caller.id)) return;
  checkActsAsHost(record, caller, absence);
  if (overdue || absence.isGone(owner.id)) return;
  const patienceMs = Math.max(LIMITS.patienceMs, (record.clock?.seconds ?? 0) * 1000);
  const [gone, awaited] = [LIMITS.absenceMs / 1000, patienceMs / 60_000];
  throw new RoomError(
    'conflict',
    `${owner.name} has not been gone for ${gone} seconds, nor awaited for ${awaited} minutes.`,
  );
}

/** The seat stays its owner's, and nobody else is shown its hand. */
function callStandIn(draft: Draft, caller: Member, place: Place, level: Level, absence: Absence): void {
  const { record } = draft;
  if (place.member === null || place.bot !== null)
    throw new RoomError('conflict', 'A bot is playing that seat already.');
  const owner = memberWith(record, place.member);
  if (owner !== caller) checkMayReplace(record, caller, owner, absence);
  place.bot = level;
  announce(
    draft,
    caller,
    `${caller.name} called a bot (${level}) to play ${factionAt(record, place)} until ${owner.name} is back.`,
  );
}

function resume(draft: Draft, member: Member): void {
  const place = ownPlace(draft.record, member);
  if (place.bot === null) throw new RoomError('conflict', 'No bot is standing in for you.');
  place.bot = null;
  announce(draft, member, `${member.name} is playing ${factionAt(draft.record, place)} again.`);
  followOrders(draft);
}

/** Nobody leaves a seat in play, so nobody who is given one has seen another hand. */
function give(draft: Draft, host: Member, place: Place, taker: Member): void {
  const { record } = draft;
  if (place.member !== null) throw new RoomError('conflict', "Only a bot's own seat can be given away.");
  if (placeOf(record, taker.id)) throw new RoomError('conflict', `${taker.name} has a seat already.`);
  place.member = taker.id;
  taker.note = null;
  place.bot = null;
  adoptRulings(draft);
  announce(draft, host, `${host.name} gave ${factionAt(record, place)} to ${taker.name}, in place of its bot.`);
}

function rename(draft: Draft, member: Member, name: string): void {
  checkNameIsFree(draft.record, name, member);
  if (name === member.name) return;
  spendMessage(member);
  draft.say({ from: null, to: null, text: `${member.name} is now called ${name}.` });
  member.name = name;
}

function makeHost(draft: Draft, caller: Member, host: Member): void {
  if (draft.record.host !== host.id) draft.record.lobbySince = null;
  draft.record.host = host.id;
  announce(draft, caller, `${host.name} is now the host.`);
}

function remove(draft: Draft, host: Member, member: Member): void {
  const { record } = draft;
  if (member === host || placeOf(record, member.id))
    throw new RoomError('conflict', 'Only another member, who has no seat, can be removed.');
  record.members = record.members.filter((other) => other !== member);
  announce(draft, host, `${host.name} removed ${member.name} from the room.`);
}

function carryOut(draft: Draft, member: Member, command: SeatCommand, absence: Absence): void {
  const { record } = draft;
  switch (command.type) {
    case 'sit':
      return sit(record, member, command.seat);
    case 'stand':
      return vacate(record, placeOf(record, member.id));
    case 'ready':
      member.ready = command.ready;
      member.note = null;
      return;
    case 'add-bot':
      return addBot(record, command.seat, command.level);
    case 'clear':
      return clear(draft, member, placeNamed(record, command.seat));
    case 'set-clock':
      record.clock = command.seconds === null ? null : { seconds: command.seconds, paused: false, since: null };
      return;
    case 'pause-clock':
      return pauseClock(draft, member, command.paused);
    case 'stand-in':
      return callStandIn(draft, member, placeNamed(record, command.seat), command.level, absence);
    case 'resume':
      return resume(draft, member);
    case 'give':
      return give(draft, member, placeNamed(record, command.seat), memberWith(record, command.member));
    case 'make-host':
      checkActsAsHost(record, member, absence);
      return makeHost(draft, member, memberWith(record, command.member));
    case 'remove':
      return remove(draft, member, memberWith(record, command.member));
    case 'rename':
      return rename(draft, member, command.name);
  }
}

export function arrangeSeats(draft: Draft, member: Member, command: SeatCommand, absence: Absence): void {
  const { started, host } = draft.record;
  if ((started ? LOBBY_ONLY : PLAY_ONLY).includes(command.type))
    throw new RoomError('conflict', started ? 'The game has started.' : 'The game has not started.');
  if (HOST_ONLY.includes(command.type) && member.id !== host)
    throw new RoomError('forbidden', 'Only the host may do that.');
  carryOut(draft, member, command, absence);
  draft.record.progress++;
  if (command.type === 'add-bot' || command.type === 'clear') askAgain(draft.record, member, 'the seats');
  if (command.type === 'set-clock') askAgain(draft.record, member, 'the clock');
  startIfReady(draft);
  if (!started && draft.record.started) followOrders(draft);
}
