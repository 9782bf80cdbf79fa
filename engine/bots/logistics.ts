import { distancesFrom, gateOf, holdsAlly, territoryOf, type PieceId } from '../board/index.ts';
import { FREMEN_RANGE } from '../factions/fremen/arrival.ts';
import { FREMEN } from '../factions/fremen/sheet.ts';
import { HMS } from '../factions/ixians/army/stronghold.ts';
import { IXIANS } from '../factions/ixians/sheet.ts';
import type { Answers } from '../kernel/index.ts';
import { fareFor, type Route } from '../phases/index.ts';
import { enemyMight, stormRisk } from './appraisal.ts';
import { best, type Mind } from './mind.ts';

/** The most forces, up to `most`, that a budget ships along a route. */
export function affordable(mind: Mind, route: Route, most: number, budget: number): number {
  // No fare falls as forces are added, so the range can be halved.
  let [fits, tooMany] = [0, most + 1];
  for (let forces = most; forces > fits; forces = Math.floor((fits + tooMany) / 2)) {
    if (fareFor(mind, route, forces).cost > budget) tooMany = forces;
    else fits = forces;
  }
  return fits;
}

/** The ally's spice goes back if unspent, and cannot back a battle, so it is spent first. */
export function aidAnswers({ calculates, own }: Mind, price: number): Answers {
  return calculates && own.aid > 0 ? { aid: Math.min(own.aid, price) } : {};
}

/** A piece from which arrivals could walk to a goal, for a faction that cannot ship to it. */
export function stagingPost(mind: Mind, goal: PieceId): PieceId | undefined {
  const gate = goal === HMS ? gateOf(mind, HMS) : undefined;
  if (gate !== undefined && mind.seat !== FREMEN)
    return mind.seat !== IXIANS && !holdsAlly(mind, mind.seat, territoryOf(gate)) ? gate : undefined;
  if (mind.seat !== FREMEN || FREMEN_RANGE.includes(territoryOf(goal))) return undefined;
  const near = [...distancesFrom(mind, goal, 2).keys()].filter(
    (at) => FREMEN_RANGE.includes(territoryOf(at)) && enemyMight(mind, territoryOf(at)) === 0,
  );
  return best(near, (at) => -stormRisk(mind, at));
}
