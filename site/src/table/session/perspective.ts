import {
  eventsFor,
  isSeat,
  realChoices,
  view,
  type GameEvent,
  type Seat,
  type State,
  type View,
} from '../../../../engine/core.ts';
import type { Moment } from './script.ts';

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
