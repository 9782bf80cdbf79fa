import type { Level } from '../../../../engine/bots/index.ts';
import { actionAlone, NO_ORDERS, orderedAction, type Orders, type Seat, type State } from '../../../../engine/core.ts';
import { playUnasked, stateOf, type Session } from './session.ts';
import { isIdle, PASS } from './windows.ts';

export type BotSeats = Readonly<Record<string, Level>>;

/** How long a bot waits after anything has happened, in milliseconds, so that the reader can follow. */
export const PACES = { slow: 1600, steady: 700, brisk: 250, instant: 0 } as const;
export type Pace = keyof typeof PACES;

export interface Preferences {
  bots: BotSeats;
  /** Stop even at the windows in which a seat can only pass. */
  everyWindow: boolean;
  pace: Pace;
  orders: Readonly<Record<string, Orders>>;
  /** People have shared the screen, and the one who is left has yet to take it. */
  curtained?: boolean;
}

export const PLAY_EVERY_SEAT: Preferences = { bots: {}, everyWindow: false, pace: 'steady', orders: {} };

/** One reader plays every seat of a `position` that no bot does. In a whole `game`, each is a different person's. */
export type Occasion = 'position' | 'game';

export function heldSeats({ ruleset }: State, { bots }: Pick<Preferences, 'bots'>): Seat[] {
  return ruleset.factions.filter((seat) => !(seat in bots));
}

/** Whether somebody at the screen may not be the one whose secrets it would show. */
export function isShared(held: readonly Seat[], { curtained }: Preferences): boolean {
  return held.length > 1 || curtained === true;
}

export function ordersOf({ orders }: Preferences, seat: Seat | null): Orders {
  return (seat !== null && orders[seat]) || NO_ORDERS;
}

export function withOrders(preferences: Preferences, seat: Seat | null, orders: Orders): Preferences {
  return seat === null ? preferences : { ...preferences, orders: { ...preferences.orders, [seat]: orders } };
}

/** Gives each person's seat the orders that were chosen before the game, beside any that it has. */
export function withFirstOrders(preferences: Preferences, state: State, chosen: Orders): Preferences {
  return heldSeats(state, preferences).reduce(
    (current, seat) => withOrders(current, seat, { ...chosen, ...current.orders[seat] }),
    preferences,
  );
}

/** Gives a seat to a bot, or with no level to a person. */
export function withPlayer(preferences: Preferences, seat: Seat, level: Level | null): Preferences {
  const others = Object.entries(preferences.bots).filter(([other]) => other !== seat);
  return { ...preferences, bots: Object.fromEntries(level ? [...others, [seat, level]] : others) };
}

/**
 * Makes the moves that need no click. Where people share a screen these are their standing orders alone, since a
 * window skipped for one of them would show the others what a hand lacks.
 * @rule auto.hand-independent
 */
export function settle(session: Session, preferences: Preferences, occasion: Occasion): Session {
  const held = heldSeats(stateOf(session), preferences);
  const shared = occasion === 'game' && isShared(held, preferences);
  return playUnasked(session, held, (state, seat) => {
    const orders = ordersOf(preferences, seat);
    if (shared || preferences.everyWindow) return orderedAction(orders, state, seat);
    if (occasion === 'game') return actionAlone(orders, state, seat);
    return isIdle(state, seat) ? PASS : orderedAction(orders, state, seat);
  });
}
