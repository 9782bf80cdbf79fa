import {
  fieldedStacks,
  RESERVES,
  reservesOf,
  sizeOf,
  spiceAt,
  territory,
  territoryOf,
  type Stack,
} from '../../board/index.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { faceUp, forcesBehind, NO_FIELDS } from '../../factions/richese/no-field/token.ts';
import { paramsOf } from '../../kernel/index.ts';
import { takeFareForm } from '../../modules/nexus-cards/guild/betrayal.ts';
import { divertPriceForm } from '../../modules/nexus-cards/richese/betrayal.ts';
import { fareFor, freeRevivalsLeft, Mover, revivalsLeft, routeRefusal } from '../../phases/index.ts';
import { mightOf, objectivesOf, shortfall, valueOf } from '../appraisal.ts';
import {
  always,
  best,
  bestLegal,
  groupAnswers,
  openFrame,
  type Candidate,
  type Mind,
  type Tactic,
  type Tactics,
} from '../mind.ts';
import { movementTactics } from './movement.ts';
import { landings } from './no-field.ts';

/** The least spice for which a card is worth spending. */
const WORTH_A_CARD = 3;

/** The shipment from reserves that a seat would most like to make, whatever its price. */
function wish(mind: Mind): { forces: number; cost: number; costOfOne: number } | undefined {
  const reserves = sizeOf(reservesOf(mind, mind.seat));
  const wishes = objectivesOf(mind).flatMap((objective) => {
    const route = { seat: mind.seat, from: RESERVES, to: objective.at };
    const forces = Math.min(reserves, objective.wanted);
    const value = valueOf(objective, forces);
    return forces > 0 && value > 0 && !routeRefusal(mind, route) ? { route, forces, value } : [];
  });
  const top = best(wishes, ({ value }) => value);
  if (!top) return undefined;
  const { route, forces } = top;
  return { forces, cost: fareFor(mind, route, forces).cost, costOfOne: fareFor(mind, route, 1).cost };
}

const halfFare: Tactic = (mind) => {
  const saving = (wish(mind)?.cost ?? 0) / 2;
  return saving >= WORTH_A_CARD - 1 && mind.own.spice >= saving ? {} : undefined;
};

const fiveForOne: Tactic = (mind) => {
  const wished = wish(mind);
  if (!wished || mind.own.spice < wished.costOfOne) return undefined;
  // With the spice for more than five, it would ship them all and gain nothing by the card.
  const outgrows = wished.forces > 5 && mind.own.spice >= 6 * wished.costOfOne;
  return !outgrows && wished.cost - wished.costOfOne >= WORTH_A_CARD - 1 ? {} : undefined;
};

/** The move comes first, since the card would forfeit it. */
const shipAgain: Tactic = (mind) => {
  const move = mind.view.prompts.find(({ type }) => type === 'move');
  if (move && openFrame(mind, Mover).moves > 0 && movementTactics.move(mind, move)) return undefined;
  const wished = wish(mind);
  return wished && wished.cost <= mind.own.spice ? {} : undefined;
};

/** The smaller token is shown, so that the larger stays a threat. */
const twoTokens: Tactic = (mind, prompt) => {
  const [shown, token] = NO_FIELDS.filter((each) => each !== faceUp.get(mind.table)).slice(-2);
  const forces = forcesBehind(mind, mind.seat, shown + token);
  return forces > token ? bestLegal(mind, prompt, landings(mind, forces, { shown, token })) : undefined;
};

/** Forces on sand that are not there for its spice. */
function idleOnSand(mind: Mind): Stack[] {
  return fieldedStacks(mind, mind.seat).filter(
    ({ at }) => territory(territoryOf(at)).terrain === 'sand' && spiceAt(mind, at) === 0,
  );
}

function farRides(mind: Mind): Candidate[] {
  const objectives = objectivesOf(mind);
  return idleOnSand(mind).flatMap((stack) =>
    objectives.map((objective) => ({
      score: valueOf(objective, mightOf(stack)),
      answers: { from: stack.at, to: objective.at, ...groupAnswers(stack, sizeOf(stack)) },
    })),
  );
}

const freeRevivals: Tactic = (mind) => {
  const wanted = Math.min(sizeOf(mind.table.players[mind.seat].tanks), revivalsLeft(mind, mind.seat), 3);
  return wanted > freeRevivalsLeft(mind, mind.seat) ? {} : undefined;
};

const hinderFremen: Tactic = (mind) => (shortfall(mind, FREMEN) <= 2 ? {} : undefined);
const forEnoughSpice: Tactic = (_mind, prompt) =>
  paramsOf(prompt, takeFareForm, divertPriceForm) >= WORTH_A_CARD ? {} : undefined;

export const nexusTransportTactics: Tactics = {
  'nexus-fremen-betrayal-ride': hinderFremen,
  'nexus-fremen-betrayal-move': hinderFremen,
  'nexus-fremen-cunning': (mind) => (farRides(mind).some(({ score }) => score > 0) ? {} : undefined),
  'ride-from-afar': (mind, prompt) => bestLegal(mind, prompt, farRides(mind)),
  'nexus-fremen-secret-ally-worm': always,
  'nexus-fremen-secret-ally-revival': freeRevivals,
  'nexus-guild-betrayal': forEnoughSpice,
  'nexus-guild-cunning': shipAgain,
  'nexus-guild-secret-ally': halfFare,
  'nexus-richese-betrayal-purchase': always,
  'nexus-richese-betrayal-sale': forEnoughSpice,
  'nexus-richese-cunning': twoTokens,
  'nexus-richese-secret-ally': fiveForOne,
};
