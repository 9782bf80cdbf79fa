import type { Skills } from './levels.ts';

/** How hard a bot presses for strongholds, spice and cards. Worths are on the scale of an objective's, where a stronghold is 10. */
export interface Weights {
  /** The forces that a stronghold should keep, and the worth of bringing a thinner garrison up to them. */
  garrison: number;
  reinforcing: number;
  /** The worth of the stronghold that would win the game, over any other. */
  push: number;
  /** What each defender takes from a stronghold's worth. */
  shyness: number;
  /** By how many forces it dares to be outnumbered, with a weapon in hand. */
  daring: number;
  /** The forces that it would bring for each defender. */
  overkill: number;
  /** Forces sent out for spice are mostly lost to the storm, so a careful player goes only for a rich haul. */
  hunger: number;
  /** What it would bid for an unseen card, and how much less for each useful one that it holds. */
  keenness: number;
  satiety: number;
  /** The worth of stopping a side that is about to win. */
  alarm: number;
  /** The share of its worth that a world or a Discovery counts for. */
  errand: number;
  /** What a spice spent on shipping costs. */
  thrift: number;
}

const RASH: Weights = {
  garrison: 2,
  reinforcing: 5,
  push: 12,
  shyness: 0.5,
  daring: 0,
  overkill: 1.3,
  hunger: 1,
  keenness: 4.5,
  satiety: 1,
  alarm: 30,
  errand: 1,
  thrift: 0.45,
};
const CAREFUL: Weights = { ...RASH, garrison: 4, hunger: 0.5 };
const RESOLUTE: Weights = {
  garrison: 8,
  reinforcing: 18,
  push: 45,
  shyness: 1,
  daring: 6,
  overkill: 2,
  hunger: 0.6,
  keenness: 4,
  satiety: 0.25,
  alarm: 30,
  errand: 0.6,
  thrift: 0.35,
};

export function weightsOf({ weighsOdds, calculates }: Skills): Weights {
  return calculates ? RESOLUTE : weighsOdds ? CAREFUL : RASH;
}
