import { sum } from '../../board/index.ts';
import { lastTurn } from '../../phases/index.ts';
import { heirOf, turnsLeft } from '../appraisal.ts';
import { prospectsOf } from '../holdings.ts';
import { isFriend, type Mind } from '../mind.ts';
import type { Survey } from './survey.ts';

/** What it is worth to win this turn, and what it costs if a rival does. */
export interface Urgency {
  win: number;
  loss: number;
  /** What is left of the worth of forces, spice and ground, which count for nothing once the game is over. */
  future: number;
}

const GAME = {
  win: 95,
  loss: 88,
  /** How much more a win is worth near the end, with another side to win by default. */
  haste: 3.1,
  /** The share of a rival's win that it then fears, for each turn that is left. */
  fear: 0.15,
  /** How much more it fears one if its own side wins by default. */
  guard: 1.6,
};

/** How far behind the best side's prospects a side usually is, and how much bolder it is for each spice further. */
const LAG = { usual: 20, boldness: 0.005 };

/** A side that wins by default plays to stop the others. As time runs out, they have ever less to lose. */
export function urgencyOf(mind: Mind): Urgency {
  const [heir, left] = [heirOf(mind), turnsLeft(mind)];
  // Here a rival's win costs only what `worthOfDefault` would have given.
  if (left === 0) return { win: GAME.win * 2.5, loss: 0, future: 0.1 };
  const future = left === 1 ? 0.7 : 1;
  const late = (mind.table.turn / lastTurn(mind)) ** 4;
  if (!heir) return { win: GAME.win * (1 + late), loss: GAME.loss * (1 + late), future };
  if (isFriend(mind, heir)) return { win: GAME.win, loss: GAME.loss * GAME.guard * (1 + late), future };
  return { win: GAME.win * (1 + GAME.haste * late), loss: GAME.loss * Math.min(1, left * GAME.fear), future };
}

/** A side that has fallen behind has more to gain by winning now. Two allies are less than the sum of both. */
export function boldnessOf(mind: Mind, { sides, self }: Survey): number {
  const prospects = sides.map((side) => sum(side.map((seat) => prospectsOf(mind, seat))) / Math.sqrt(side.length));
  return 1 + LAG.boldness * (Math.max(...prospects) - prospects[self.side] - LAG.usual);
}
