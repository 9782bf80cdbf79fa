import { allyOf, reservesOf, RESERVES, sizeOf, territoryOf } from '../../board/index.ts';
import { borrowForm, NoFieldLoan } from '../../factions/richese/no-field/lend.ts';
import { faceDown, faceUp, forcesBehind, maskedStack, NO_FIELDS } from '../../factions/richese/no-field/token.ts';
import { paramsOf, shown, type Answers, type Seat } from '../../kernel/index.ts';
import { fareFor, Mover } from '../../phases/index.ts';
import { enemyMight, objectivesOf, valueOf } from '../appraisal.ts';
import { gainFromShipping, weighShipments } from '../campaign/search.ts';
import { best, bestLegal, steer, type Candidate, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { weightsOf } from '../weights.ts';

/** Heighliners are triggered nearly every turn, and charity seldom. */
const TECH_BY_WORTH = ['spice-production', 'axlotl-tanks', 'heighliners'];

export function landings(mind: Mind, forces: number, answers: Answers): Candidate[] {
  if (mind.readsThreats) {
    // The token takes the turn's shipment, so it must do better than an ordinary one.
    const plain = gainFromShipping(mind);
    const cargo = { from: RESERVES, group: { normal: forces, elite: 0 }, fares: 1, answers };
    return weighShipments(mind, cargo).map((landing) => ({ ...landing, score: landing.score - plain }));
  }
  return objectivesOf(mind).map((objective) => {
    const { cost } = fareFor(mind, { seat: mind.seat, from: RESERVES, to: objective.at }, 1);
    return {
      score: valueOf(objective, forces) - cost * weightsOf(mind).thrift,
      answers: { ...answers, to: objective.at },
    };
  });
}

/** The token that would land the most of a seat's forces. */
function largestFor(mind: Mind, seat: Seat): number {
  const free = NO_FIELDS.filter((token) => token !== faceUp.get(mind.table));
  return best(free, (token) => forcesBehind(mind, seat, token)) as number;
}

const ship: Tactic = (mind, prompt) => {
  const token = largestFor(mind, mind.seat);
  // Face down, even an empty token holds ground as one force.
  return bestLegal(mind, prompt, landings(mind, Math.max(1, forcesBehind(mind, mind.seat, token)), { token }));
};

/** The token is turned over to free another, unless it faces an enemy or is all that holds its ground. */
const reveal: Tactic = (mind) => {
  const mover = shown(mind.view, Mover);
  const stack = maskedStack(mind);
  if (!stack || mover?.seat !== mind.seat || !mover.mayShip) return undefined;
  const holds = stack.normal + forcesBehind(mind, mind.seat, faceDown.get(mind.own) as number) > 0;
  return holds && enemyMight(mind, territoryOf(stack.at)) === 0 ? {} : undefined;
};

/** The larger reserves gain more by a token. */
const lend: Tactic = (mind) => {
  const ally = allyOf(mind, mind.seat) as Seat;
  const needsItMore = sizeOf(reservesOf(mind, ally)) > sizeOf(reservesOf(mind, mind.seat));
  return needsItMore && !NoFieldLoan.has(mind, ally) ? { token: largestFor(mind, ally) } : undefined;
};

export const noFieldTactics: Tactics = {
  'ship-no-field': ship,
  'reveal-no-field': reveal,
  'lend-no-field': lend,
  'ship-lent-no-field': (mind, prompt) =>
    bestLegal(mind, prompt, landings(mind, forcesBehind(mind, mind.seat, paramsOf(prompt, borrowForm)), {})),
  'take-tech': (mind, prompt) => steer(mind, prompt, (_field, token) => TECH_BY_WORTH.indexOf(String(token))),
};
