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
    if (!known.has(at)) known.set(at, find(at));
    return known.get(at) as T;
  };
}

/** Every course, scored by the spice on it and by the berth at its end. */
function courses(mind: Mind, { territories }: Allowance, price: number): Candidate[] {
  const berth = berthOf(mind);
  const haul = haulOf(mind);
  const found: Candidate[] = [];
  // Hundreds of courses share a few dozen pieces.
  const stepsFrom = memoized((at) => sailingDistances(mind, at, 1));
  const pilesAt = memoized((at) => pilesAlong(mind, { via: [], to: at }));
  const worthAt = memoized((at) => berthWorth(mind, at));
  const extend = (via: PieceId[]): void => {
    const entered = new Set<TerritoryId>();
    for (const [to, distance] of stepsFrom(via.at(-1) ?? berth)) {
      if (to !== berth && SITES.includes(to) && (distance === 1 || via.length === 0)) {
        const spice = sum(distinct([...via, to].flatMap(pilesAt)).map((at) => Math.min(haul, spiceAt(mind, at))));
        const [first = DIRECT, second = DIRECT] = via;
        found.push({
          score: spice + worthAt(to) - worthAt(berth) - price - via.length / 10,
          answers: { to, via: first, ...(via.length > 0 && territories > 2 && { next: second }) },
        });
      }
      // One sector stands for its territory, since the rest are a free step away.
      const isFirstSector = !entered.has(territoryOf(to));
      entered.add(territoryOf(to));
      if (distance === 1 && isFirstSector && via.length + 1 < territories) extend([...via, to]);
    }
  };
  extend([]);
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
