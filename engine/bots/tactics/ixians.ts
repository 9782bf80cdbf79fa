import {
  CITIES,
  distanceAhead,
  distinct,
  lossesForm,
  piece,
  POLAR_SINK,
  spiceAt,
  stackAt,
  sum,
  territory,
  territoryOf,
  type PieceId,
  type TerritoryId,
} from '../../board/index.ts';
import { berthOf, DIRECT, pilesAlong, sailingDistances, type Allowance } from '../../factions/ixians/army/course.ts';
import { SITES } from '../../factions/ixians/army/stronghold.ts';
import { haulOf, KARAMA_ALLOWANCE, STORM_ALLOWANCE } from '../../factions/ixians/army/voyage.ts';
import { IXIANS } from '../../factions/ixians/sheet.ts';
import { paramsOf } from '../../kernel/index.ts';
import { enemyMight } from '../appraisal.ts';
import { always, best, bestLegal, steer, type Candidate, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { battleTactics } from './battle.ts';

/** The spice that makes the special Karama worth its card. */
const KARAMA_PRICE = 7;

/** A good berth is out of the storm's way, has no army at the door, and is near the cities or the middle of the map. */
function berthWorth(mind: Mind, at: PieceId): number {
  const { id, neighbours } = territory(territoryOf(at));
  const threatened = at !== POLAR_SINK && distanceAhead(mind.table.storm, piece(at).sector) <= 6;
  const central = at === POLAR_SINK || neighbours.some((land) => CITIES.includes(land));
  return Number(central) - 2 * Number(threatened) - enemyMight(mind, id) / 3;
}

function memoized<T>(find: (at: PieceId) => T): (at: PieceId) => T {
  const known = new Map<PieceId, T>();
  return (at) => {
    let found = known.get(at);
    if (found === undefined) known.set(at, (found = find(at)));
    return found;
  };
}

/** Every course that gains anything, scored by the spice on it and by the berth at its end. */
function courses(mind: Mind, { territories }: Allowance, price: number): Candidate[] {
  const berth = berthOf(mind);
  const haul = haulOf(mind);
  const found: Candidate[] = [];
  // Hundreds of courses share a few dozen pieces.
  const stepsFrom = memoized((at) => sailingDistances(mind, at, 1));
  const pilesAt = memoized((at) => pilesAlong(mind, { via: [], to: at }));
  const isSite = memoized((at) => SITES.includes(at));
  const worthAt = memoized((at) => berthWorth(mind, at));
  const spiceOn = (piles: readonly PieceId[]): number => sum(piles.map((at) => Math.min(haul, spiceAt(mind, at))));
  const extend = (via: PieceId[], passed: readonly PieceId[]): void => {
    const pilesTo = (to: PieceId): readonly PieceId[] =>
      pilesAt(to).length > 0 ? distinct([...passed, ...pilesAt(to)]) : passed;
    const entered: TerritoryId[] = [];
    for (const [to, distance] of stepsFrom(via.at(-1) ?? berth)) {
      if (to !== berth && (distance === 1 || via.length === 0) && isSite(to)) {
        const score = spiceOn(pilesTo(to)) + worthAt(to) - worthAt(berth) - price - via.length / 10;
        const [first = DIRECT, next = DIRECT] = via;
        if (score > 0)
          found.push({
            score,
            answers: via.length > 0 && territories > 2 ? { to, via: first, next } : { to, via: first },
          });
      }
      if (via.length + 1 >= territories) continue;
      // One sector stands for its territory, since the rest are a free step away.
      const isFirstSector = !entered.includes(territoryOf(to));
      entered.push(territoryOf(to));
      if (distance === 1 && isFirstSector) extend([...via, to], pilesTo(to));
    }
  };
  extend([], []);
  return found;
}

const placeStronghold: Tactic = (mind, prompt) =>
  bestLegal(
    mind,
    prompt,
    SITES.map((to) => ({ score: 100 + berthWorth(mind, to), answers: { to } })),
  );

/** A Cyborg that a spare Suboid can replace is the cheapest thing to lose. */
const losses: Tactic = (mind, prompt) => {
  const { places, mixes, cause } = paramsOf(prompt, lossesForm);
  if (mind.seat !== IXIANS || cause !== 'dial') return battleTactics.losses(mind, prompt);
  const suboids = sum(places.map((at) => stackAt(mind, IXIANS, at)?.normal ?? 0));
  const cheapest = best(mixes, ({ normal, elite }) => -normal - elite - 3 * Math.max(0, elite - (suboids - normal)));
  return steer(mind, prompt, (field, value) =>
    Number(value === (field === 'elite' ? cheapest?.elite : cheapest?.normal)),
  );
};

export const ixiansTactics: Tactics = {
  'place-stronghold': placeStronghold,
  'move-stronghold': (mind, prompt) => bestLegal(mind, prompt, courses(mind, STORM_ALLOWANCE, 0)),
  'karama-stronghold': (mind, prompt) => bestLegal(mind, prompt, courses(mind, KARAMA_ALLOWANCE, KARAMA_PRICE)),
  losses,
  substitute: always,
};
