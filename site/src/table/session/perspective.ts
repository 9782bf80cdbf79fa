import {
  BattleFrame,
  eventsFor,
  isSeat,
  shown,
  view,
  type BattleShown,
  type GameEvent,
  type Seat,
  type State,
  type Table,
  type View,
} from '../../../../engine/core.ts';
import { accountOf } from '../war/account.ts';
import type { Moment } from './script.ts';
import { realChoices } from './windows.ts';

export const SEE_ALL = 'all';
export const SPECTATOR = 'spectator';
/** Whose eyes the reader uses: a seat's, a spectator's, or everybody's. */
export type Eyes = Seat | typeof SEE_ALL | typeof SPECTATOR;

export interface Perspective {
  view: View;
  alsoSeen: View[];
}

/** Of the seats that the reader plays, the one with most to do. */
function busiest(views: readonly View[]): View | undefined {
  const awaited = views.filter(({ seat, question }) => seat !== null && question?.awaiting.includes(seat));
  const inOrder = awaited[0]?.question?.awaiting.flatMap((seat) => awaited.filter((one) => one.seat === seat)) ?? [];
  return inOrder.find(({ prompts }) => realChoices(prompts).length > 0) ?? inOrder[0];
}

/** Seeing all, the controls follow the awaited seat unless `actor` names another. A bot's seat shows no controls. */
export function perspectiveOf(state: State, eyes: Eyes, held: readonly Seat[], actor?: Seat): Perspective {
  if (eyes !== SEE_ALL) {
    const own = view(state, eyes === SPECTATOR ? null : eyes);
    return { view: isSeat(held, eyes) ? own : { ...own, prompts: [] }, alsoSeen: [] };
  }
  const views = state.ruleset.factions.map((seat) => view(state, seat));
  const playable = views.filter(({ seat }) => seat !== null && held.includes(seat));
  const main = playable.find(({ seat }) => seat === actor) ?? busiest(playable) ?? view(state, null);
  return { view: main, alsoSeen: views.filter((other) => other !== main) };
}

export function heardBy(eyes: Eyes, moments: readonly Moment[]): GameEvent[] {
  if (eyes === SEE_ALL) return moments.flatMap(({ events }) => events);
  return moments.flatMap(({ state, events }) => eventsFor(state, events, eyes === SPECTATOR ? null : eyes));
}

const battles = new WeakMap<State, BattleShown | undefined>();

/** Each state is looked at once, however long the game goes on. */
function battleAt(state: State): BattleShown | undefined {
  if (!battles.has(state)) battles.set(state, shown(view(state, null), BattleFrame));
  return battles.get(state);
}

/** The last battle revealed in these moments. One click can reveal and resolve it, and its plans should still be seen. */
export function battleIn(moments: readonly Moment[]): BattleShown | undefined {
  const shown = moments.flatMap(({ state, via = [state] }) => via).map(battleAt);
  const battle = shown.findLast((one) => one && one.aggressor in one.plans);
  const verdict = accountOf(moments.flatMap(({ events }) => events))?.verdict;
  return battle && { ...battle, winner: battle.winner ?? verdict?.winner ?? null };
}

/** The table as the last plans were revealed. Losses, and the battle's end, change what its bonuses are counted from. */
export function atLastReveal(moments: readonly Moment[]): Table | undefined {
  const sealed = (state: State): boolean => {
    const battle = battleAt(state);
    return !battle || !(battle.aggressor in battle.plans);
  };
  const states = moments.flatMap(({ state, via = [state] }) => via).filter(({ table }) => table.phase === 'battle');
  const last = states.findLastIndex((state) => !sealed(state));
  return last < 0 ? undefined : states[states.slice(0, last).findLastIndex(sealed) + 1].table;
}
