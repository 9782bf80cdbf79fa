import {
  fieldedStacks,
  fundsWithAid,
  holdsAlly,
  inStorm,
  isActive,
  isStronghold,
  RESERVES,
  reservesOf,
  sizeOf,
  spiceAt,
  stacksIn,
  territory,
  territoryOf,
  type PieceId,
  type Stack,
} from '../../board/index.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { rideForm } from '../../factions/fremen/worm-ride.ts';
import { paramsOf, type Answers } from '../../kernel/index.ts';
import { Airborne } from '../../modules/discoveries/tokens/ornithopter.ts';
import { collectionRate, fareFor, Mover, reachOf } from '../../phases/index.ts';
import {
  countsForVictory,
  enemyMight,
  garrisonFor,
  mightOf,
  objectivesOf,
  stormRisk,
  valueOf,
  type Objective,
} from '../appraisal.ts';
import { weighMoves, weighRides, weighShipments } from '../campaign/search.ts';
import { affordable, aidAnswers, stagingPost } from '../logistics.ts';
import {
  bestLegal,
  groupAnswers,
  never,
  openFrame,
  type Candidate,
  type Mind,
  type Tactic,
  type Tactics,
} from '../mind.ts';
import { weightsOf } from '../weights.ts';

function withStagingPost(mind: Mind, objective: Objective): Objective[] {
  const { at, needed, wanted, worth } = objective;
  const post = stagingPost(mind, at);
  return post === undefined ? [objective] : [objective, { at: post, needed, wanted, worth: worth * 0.9 }];
}

function shipTo(mind: Mind, objective: Objective): Candidate {
  const reserves = reservesOf(mind, mind.seat);
  const route = { seat: mind.seat, from: RESERVES, to: objective.at };
  const fighting = enemyMight(mind, territoryOf(objective.at)) > 0;
  const warChest =
    mind.weighsOdds && mind.rules.advanced && fighting && mind.seat !== FREMEN ? Math.floor(mind.own.spice / 3) : 0;
  const forces = affordable(
    mind,
    route,
    Math.min(sizeOf(reserves), objective.wanted),
    fundsWithAid(mind.own) - warChest,
  );
  const value = valueOf(objective, forces + Math.min(forces, reserves.elite));
  if (forces === 0 || value <= 0) return { score: 0, answers: {} };
  const { cost } = fareFor(mind, route, forces);
  const answers = { to: objective.at, ...groupAnswers(reserves, forces), ...aidAnswers(mind, cost) };
  return { score: value - cost * weightsOf(mind).thrift, answers };
}

const ship: Tactic = (mind, prompt) => {
  if (mind.readsThreats) return bestLegal(mind, prompt, weighShipments(mind));
  const objectives = objectivesOf(mind).flatMap((objective) => withStagingPost(mind, objective));
  return bestLegal(
    mind,
    prompt,
    objectives.map((objective) => shipTo(mind, objective)),
  );
};

/** How many of a stack could leave without giving up what it is there for. */
function spareIn(mind: Mind, stack: Stack): number {
  const land = territoryOf(stack.at);
  if (!isActive(stack) || holdsAlly(mind, mind.seat, land)) return sizeOf(stack);
  if (countsForVictory(mind, land) && enemyMight(mind, land) > 0) return 0;
  const harvesters = Math.ceil(spiceAt(mind, stack.at) / collectionRate(mind, mind.seat));
  return Math.max(0, sizeOf(stack) - Math.max(garrisonFor(mind, land), harvesters));
}

function moveAnswers(stack: Stack, to: PieceId, count: number): Answers {
  const { forces, elite } = groupAnswers(stack, count);
  return elite === undefined ? { from: stack.at, to, forces } : { from: stack.at, to, forces, elite };
}

/** With no objective in reach, a stack keeps out of the storm and away from its ally, and drifts towards a stronghold. */
function retreats(mind: Mind, stack: Stack, reach: readonly PieceId[], spare: number): Candidate[] {
  const comfort = (at: PieceId): number => {
    const { id, neighbours, terrain } = territory(territoryOf(at));
    const near = isStronghold(id) ? 1.5 : neighbours.some(isStronghold) ? 1 : 0;
    const crowded = holdsAlly(mind, mind.seat, id) ? 2 : enemyMight(mind, id) > spare ? 1 : 0;
    return near + (terrain === 'sand' ? 0 : 0.4) - (stormRisk(mind, at) + crowded) * spare;
  };
  const here = comfort(stack.at);
  const better: Candidate[] = [];
  for (const to of reach) {
    const score = comfort(to) - here;
    if (score > 0) better.push({ score, answers: moveAnswers(stack, to, spare) });
  }
  return better;
}

function movesOf(mind: Mind, stack: Stack, objectives: readonly Objective[]): Candidate[] {
  const spare = spareIn(mind, stack);
  const reach = reachOf(mind, stack);
  const exposed = !countsForVictory(mind, territoryOf(stack.at));
  const advances = objectives
    .filter(({ at }) => at !== stack.at && reach.has(at))
    .map((objective) => {
      const forces =
        exposed && countsForVictory(mind, territoryOf(objective.at)) ? spare : Math.min(spare, objective.wanted);
      const rescued = stormRisk(mind, stack.at) * forces;
      const value = valueOf(objective, forces + Math.min(forces, stack.elite));
      return { score: value > 0 ? value + rescued : 0, answers: moveAnswers(stack, objective.at, forces) };
    });
  const mustLeave = holdsAlly(mind, mind.seat, territoryOf(stack.at));
  return exposed || mustLeave ? [...advances, ...retreats(mind, stack, [...reach.keys()], spare)] : advances;
}

function moves(mind: Mind): Candidate[] {
  if (mind.readsThreats) return weighMoves(mind);
  const free = fieldedStacks(mind, mind.seat).filter((stack) => spareIn(mind, stack) > 0 && !inStorm(mind, stack.at));
  const objectives = free.length > 0 ? objectivesOf(mind) : [];
  return free.flatMap((stack) => movesOf(mind, stack, objectives));
}

/** How much better the best move would be with the Ornithopter token. */
export function gainFromFlight(mind: Mind): number {
  const flying = Airborne.imagine(mind, mind.seat);
  const top = (each: Mind): number => Math.max(0, ...moves(each).map(({ score }) => score));
  return top(flying) - top(mind);
}

const ride: Tactic = (mind, prompt) => {
  const riders = stacksIn(mind, paramsOf(prompt, rideForm), mind.seat);
  if (mind.readsThreats) return bestLegal(mind, prompt, weighRides(mind, riders));
  const objectives = objectivesOf(mind);
  const rides = riders.flatMap((stack) =>
    objectives.map((objective) => ({
      score: valueOf(objective, mightOf(stack)),
      answers: moveAnswers(stack, objective.at, sizeOf(stack)),
    })),
  );
  return bestLegal(mind, prompt, rides);
};

const relocate: Tactic = (mind, prompt) => {
  const objectives = objectivesOf(mind);
  const leaps = fieldedStacks(mind, mind.seat).flatMap((stack) => {
    const spare = spareIn(mind, stack);
    return objectives.map((objective) => ({
      score: valueOf(objective, spare),
      answers: moveAnswers(stack, objective.at, spare),
    }));
  });
  return bestLegal(mind, prompt, leaps);
};

export const movementTactics: Tactics = {
  ship,
  ride,
  relocate,
  move: (mind, prompt) => bestLegal(mind, prompt, moves(mind)),
  hajr: (mind) => (openFrame(mind, Mover).moves === 0 && moves(mind).some(({ score }) => score > 4) ? {} : undefined),
  'karama-shipment': never,
};
