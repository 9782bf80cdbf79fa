import {
  acceptAllianceForm,
  allyOf,
  CITIES,
  factionOf,
  fieldedStacks,
  isDead,
  isStronghold,
  occupies,
  playable,
  reservesOf,
  sideOf,
  sizeOf,
  spendable,
  stacksIn,
  territoryOf,
  totalOf,
  without,
  type CardId,
  type TerritoryId,
} from '../../board/index.ts';
import { DUKE } from '../../factions/duke/custody.ts';
import type { Ambassador } from '../../factions/ecaz/ambassadors/names.ts';
import { nextAmbassadorCost } from '../../factions/ecaz/ambassadors/placement.ts';
import { triggerForm } from '../../factions/ecaz/ambassadors/trigger.ts';
import { Split } from '../../factions/ecaz/collection.ts';
import { ECAZ } from '../../factions/ecaz/sheet.ts';
import { paramsOf, type Answers, type Seat } from '../../kernel/index.ts';
import { strongholdsOf } from '../../phases/index.ts';
import { cardWorth, mightOf, objectivesOf, valueOf } from '../appraisal.ts';
import {
  best,
  bestLegal,
  groupAnswers,
  isFriend,
  never,
  openFrame,
  steer,
  type Mind,
  type Tactic,
  type Tactics,
} from '../mind.ts';
import { fightsForStronghold } from './battle.ts';

/** How much each Ambassador is worth having on the board, roughly in spice. */
const AMBASSADOR_WORTH: Readonly<Record<Ambassador, number>> = {
  ecaz: 6,
  emperor: 5,
  guild: 5,
  tleilaxu: 4,
  'bene-gesserit': 4,
  fremen: 3,
  choam: 3,
  richese: 2.5,
  atreides: 2,
  harkonnen: 2,
  ixians: 2,
};

/** How likely a stronghold is to be entered by an enemy: most of all if it is empty, or a city. */
export function traffic(mind: Mind, land: TerritoryId): number {
  const defenders = mightOf(totalOf(stacksIn(mind, land)));
  return (CITIES.includes(land) ? 1 : 0.8) / (1 + defenders / 8) + (occupies(mind, mind.seat, land) ? 0.2 : 0);
}

const placeAmbassador: Tactic = (mind, prompt) => {
  const cost = nextAmbassadorCost(mind);
  if (spendable(mind.own) - cost < (mind.weighsOdds ? 5 : 1) || cost > 2) return undefined;
  return steer(mind, prompt, (field, value) =>
    field === 'token' ? AMBASSADOR_WORTH[value as Ambassador] : traffic(mind, String(value)),
  );
};

/** An alliance is worth making when the two together are no further from winning than this seat is alone. */
export function suitsAsAlly(mind: Mind, other: Seat): boolean {
  const together = strongholdsOf(mind, [mind.seat, other]).length;
  const ally = allyOf(mind, mind.seat);
  if (ally !== null) return together > strongholdsOf(mind, [mind.seat, ally]).length;
  return !mind.weighsOdds || together > strongholdsOf(mind, [mind.seat]).length;
}

/**
 * It chooses from the offer alone, and weighs the alliance before the Duke.
 * @rule duke.bots
 */
const trigger: Tactic = (mind, prompt) => {
  const { token, entrant } = paramsOf(prompt, triggerForm);
  if (token !== ECAZ) return {};
  const uses = sideOf(mind, mind.seat).map((seat, index) => ({
    score: 2 - index,
    answers: { effect: 'duke', for: seat },
  }));
  return bestLegal(mind, prompt, [
    { score: suitsAsAlly(mind, entrant) ? 3 : 0, answers: { effect: 'alliance' } },
    ...uses,
  ]);
};

/** The worst card in hand, if it is worth less than `price`. */
export function junk(mind: Mind, price: number): Answers | undefined {
  const worth = (card: CardId): number => cardWorth(mind, card, without(mind.own.hand, [card]));
  const card = best(playable(mind.own), (each) => -worth(each));
  return card !== undefined && worth(card) < price ? { card } : undefined;
}

const freeShipment: Tactic = (mind, prompt) => {
  const reserves = reservesOf(mind, mind.seat);
  const forces = Math.min(4, sizeOf(reserves));
  const garrisons = fieldedStacks(mind, mind.seat).map(({ at }) => ({
    at,
    score: isStronghold(territoryOf(at)) ? 1 : 0,
  }));
  const targets = [
    ...objectivesOf(mind).map((objective) => ({ at: objective.at, score: valueOf(objective, forces) })),
    ...garrisons,
  ];
  return bestLegal(
    mind,
    prompt,
    targets.map(({ at, score }) => ({ score, answers: { to: at, ...groupAnswers(reserves, forces) } })),
  );
};

function bestLeaderOf(mind: Mind, seat: Seat): number {
  return Math.max(
    0,
    ...factionOf(mind, seat).leaders.flatMap(({ id, strength }) => (isDead(mind, id) ? [] : strength)),
  );
}

export const ecazTactics: Tactics = {
  'place-ambassador': placeAmbassador,
  ambassador: trigger,
  'copy-ambassador': (mind, prompt) => steer(mind, prompt, (_field, token) => AMBASSADOR_WORTH[token as Ambassador]),
  'sell-card': (mind) => junk(mind, 3),
  'replace-card': (mind) => junk(mind, 2),
  'free-shipment': freeShipment,
  'accept-alliance': (mind, prompt) => ({ accept: suitsAsAlly(mind, paramsOf(prompt, acceptAllianceForm).from) }),
  /** @rule duke.bots */
  'lend-duke': (mind) => (mind.own.leaders.includes(DUKE) ? undefined : {}),
  // Asked to choose for an opponent, it picks the side with the worse leaders.
  'name-lead': (mind, prompt) =>
    steer(mind, prompt, (_field, seat) => bestLeaderOf(mind, seat as Seat) * (isFriend(mind, seat as Seat) ? 1 : -1)),
  'propose-split': never,
  'accept-split'(mind) {
    const { spice, proposal } = openFrame(mind, Split);
    return proposal <= spice / 2 ? {} : undefined;
  },
  'karama-gap': (mind) => (fightsForStronghold(mind) ? {} : undefined),
  recruits: (mind) => (sizeOf(mind.table.players[mind.seat].tanks) >= 4 ? {} : undefined),
};
