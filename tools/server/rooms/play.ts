import {
  engine,
  EngineError,
  entryOf,
  orderedAction,
  type Action,
  type Orders,
  type Refusal,
  type Seat,
  type View,
} from '../../../engine/internal.ts';
import { LIMITS } from '../protocol.ts';
import type { Draft } from './draft.ts';
import { refusedByRules, RoomError } from './failure.ts';
import { ownPlace } from './members.ts';
import type { Member, Place } from './record.ts';
import { spendMessage } from './talk.ts';
import { noteWaits } from './waiting.ts';

export const PASS = 'pass';
const CONFER = 'confer';
/** Far more than the passes of a whole turn. */
const MOST_PASSES = 2000;
/** An answer given more often than this in a phase, and followed by the same question, is only marking time. */
const MOST_FRESH_STARTS = 8;

/** Plays one action, and gives the spectator's view after it. A refused one changes nothing. */
function step(draft: Draft, seat: Seat, action: Action, endsWait = true): { view: View } | { refusal: Refusal } {
  const frame = draft.game.stack.at(-1)?.id ?? 0;
  draft.keepTurn();
  const played = (draft.ownsState ? engine.applyInPlace : engine.apply)(draft.game, seat, action);
  if (!played.ok) return played;
  draft.state = played.state;
  draft.log(played.events);
  draft.keep(entryOf(seat, action));
  noteWaits(draft, draft.now, endsWait ? { seat, frame } : undefined);
  return { view: engine.view(played.state, null) };
}

function nextOrdered({ record, game }: Draft, view: View): { seat: Seat; action: Action } | undefined {
  for (const { seat, bot, orders } of record.places) {
    const action = bot === null && orderedAction(orders, game, seat, view);
    if (action) return { seat, action };
  }
  return undefined;
}

/**
 * Follows each person's standing orders. Their passes are judged on a spectator's view, which holds no hand.
 * @rule auto.hand-independent
 */
export function followOrders(draft: Draft, from: View = engine.view(draft.game, null)): void {
  let view = from;
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    const next = nextOrdered(draft, view);
    if (!next) return;
    const played = step(draft, next.seat, next.action);
    if ('refusal' in played) return;
    ({ view } = played);
  }
  throw new EngineError(`Standing orders passed ${MOST_PASSES} times without reaching a choice.`);
}

/**
 * Plays an action, its automatic steps and the standing orders that follow, all in one draft.
 * @rule auto.settle-in-transaction
 */
export function play(draft: Draft, seat: Seat, action: Action, endsWait = true): Refusal | undefined {
  const played = step(draft, seat, action, endsWait);
  if ('refusal' in played) return played.refusal;
  followOrders(draft, played.view);
  return undefined;
}

/** Each type of action has its own count, so that running out of one holds back no other. */
function countUse(place: Place, { table }: View, type: string): number {
  const phase = `${table.turn} ${table.phase}`;
  if (place.uses?.phase !== phase) place.uses = { phase, counts: {} };
  return (place.uses.counts[type] = (place.uses.counts[type] ?? 0) + 1);
}

export function act(draft: Draft, member: Member, { action }: { action: Action }): void {
  const place = ownPlace(draft.record, member);
  if (place.bot !== null) throw new RoomError('conflict', 'A bot is standing in for you. Take your seat back first.');
  const view = engine.view(draft.game, place.seat);
  const free = view.prompts.some(({ type, timing }) => type === action.type && timing !== 'question');
  const uses = countUse(place, view, action.type);
  if (action.type === CONFER) spendMessage(member);
  else if (free && uses > LIMITS.freeActions)
    throw new RoomError('limit', `One seat may do that at most ${LIMITS.freeActions} times in a phase.`);
  const refusal = play(draft, place.seat, action, !free && uses <= MOST_FRESH_STARTS);
  if (refusal) throw refusedByRules(refusal);
}

export function giveOrders(draft: Draft, member: Member, { orders }: { orders: Orders }): void {
  ownPlace(draft.record, member).orders = orders;
  if (draft.record.started) followOrders(draft);
}
