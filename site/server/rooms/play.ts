import {
  engine,
  EngineError,
  passesUnder,
  type Action,
  type Orders,
  type Refusal,
  type Seat,
  type View,
} from '../../../engine/index.ts';
import { rememberBattle } from './battles.ts';
import type { Draft } from './draft.ts';
import { refusedByRules, RoomError } from './failure.ts';
import { ownPlace } from './members.ts';
import type { Member } from './record.ts';

export const PASS = 'pass';
/** Far more than the passes of a whole turn. */
const MOST_PASSES = 2000;

/** Plays one action, and gives the spectator's view after it. A refused one changes nothing. */
function step(draft: Draft, seat: Seat, action: Action): { view: View } | { refusal: Refusal } {
  const played = (draft.ownsState ? engine.applyInPlace : engine.apply)(draft.game, seat, action);
  if (!played.ok) return played;
  draft.state = played.state;
  draft.log(played.events);
  const view = engine.view(played.state, null);
  draft.record.battle = rememberBattle(draft.record.battle, view, played.events);
  return { view };
}

/**
 * Passes for each person whose standing orders say so. They are judged on a spectator's view, which holds no hand.
 * @rule auto.hand-independent
 */
export function followOrders(draft: Draft, from: View = engine.view(draft.game, null)): void {
  let view = from;
  for (let passes = 0; passes < MOST_PASSES; passes++) {
    const passer = draft.record.places.find(({ seat, bot, orders }) => bot === null && passesUnder(orders, view, seat));
    if (!passer) return;
    const passed = step(draft, passer.seat, { type: PASS });
    if ('refusal' in passed) return;
    ({ view } = passed);
  }
  throw new EngineError(`Standing orders passed ${MOST_PASSES} times without reaching a choice.`);
}

/**
 * Plays an action, its automatic steps and the standing orders that follow, all in one draft.
 * @rule auto.settle-in-transaction
 */
export function play(draft: Draft, seat: Seat, action: Action): Refusal | undefined {
  const played = step(draft, seat, action);
  if ('refusal' in played) return played.refusal;
  followOrders(draft, played.view);
  return undefined;
}

export function act(draft: Draft, member: Member, { action }: { action: Action }): void {
  const { seat, bot } = ownPlace(draft.record, member);
  if (bot !== null) throw new RoomError('conflict', 'A bot is standing in for you. Take your seat back first.');
  const refusal = play(draft, seat, action);
  if (refusal) throw refusedByRules(refusal);
}

export function giveOrders(draft: Draft, member: Member, { orders }: { orders: Orders }): void {
  ownPlace(draft.record, member).orders = orders;
  followOrders(draft);
}
