import { distinct, sizeOf, spendable, type Group } from '../../board/index.ts';
import {
  amount,
  choice,
  defineModifier,
  defineRuling,
  illegal,
  yesOrNo,
  type Fields,
  type Form,
  type Modifier,
  type Refusal,
  type Ruling,
  type Sight,
  type Value,
} from '../../kernel/index.ts';
import { ownSupport } from './backing.ts';
import type { Front } from './fronts.ts';
import { PlanSpace } from './plan-space.ts';
import { NONE, totalStrength, type PartialPlan, type Plan, type PlanElement } from './plan.ts';
import { bonusTotal, DialBonuses } from './score.ts';
import { armyOf, engagement, lossesFitting } from './strength.ts';

export const lossChoice: Ruling<'after-result' | 'in-plan'> = defineRuling({
  id: 'loss-choice',
  claim: 'q.loss-choice',
  question: 'When does a winner choose which forces it dialed?',
  readings: {
    'after-result': 'After the result.',
    'in-plan': 'In the plan, before the reveal.',
  },
  default: () => 'after-result',
  presets: { 'treachery-online': 'in-plan' },
});

/** A companion that may join a plan's leader. */
export interface PlanExtra {
  id: string;
  claim: string;
  refusal(leader: string): Refusal | undefined;
}

export const PlanExtras: Modifier<Front, PlanExtra[], Sight> = defineModifier('battle', 'PlanExtras');

/** What a plan comes to, as told to its maker before it is sealed. */
export const PlanSummary = defineModifier<Plan, string, Sight>('battle', 'PlanSummary').inStages('leader', 'weapon');

/** Whether something in a plan needs to know which tokens were dialed before the result. */
export const DoesPlanNeedTokens: Modifier<Plan, boolean, Sight> = defineModifier('battle', 'DoesPlanNeedTokens');

/** The most spice that a plan may put behind a leader, and the rule that allows it; null if none. */
export const StakeLimit: Modifier<string, { most: number; claim: string } | null, Sight> = defineModifier(
  'battle',
  'StakeLimit',
);

const ELEMENT_FIELDS = {
  leader: { label: 'Leader', of: 'leader', claim: 'battle.leader-required', outside: 'That leader is not available.' },
  weapon: {
    label: 'Weapon',
    of: 'card',
    claim: 'battle.card-slots',
    outside: 'No such card in hand fits the weapon slot.',
  },
  defense: {
    label: 'Defense',
    of: 'card',
    claim: 'battle.card-slots',
    outside: 'No such card in hand fits the defense slot.',
  },
} as const;

/** Asks for one element of a plan, given those already chosen. */
export function* elementField(
  sight: Sight,
  space: PlanSpace,
  element: PlanElement,
  chosen: PartialPlan,
): Fields<Value> {
  const { leader, weapon, defense, dial } = chosen;
  const check = (value: Value): Refusal | undefined => {
    const plan: Partial<Record<PlanElement, Value>> = { leader, weapon, defense, dial };
    plan[element] = value;
    return space.refusal(plan as PartialPlan);
  };
  if (element !== 'dial') {
    const fallback = element === 'leader' ? undefined : NONE;
    const { label, of, claim, outside } = ELEMENT_FIELDS[element];
    const values = space.candidates(element);
    return yield* choice({ name: element, label, of, claim, outside, values, fallback, check });
  }
  // Only a demand can tell one dial that the forces make from another.
  const anyDial = space.demands.length === 0 && !space.refusal(chosen);
  const { advanced } = sight.rules;
  const claim = advanced ? 'battle.support' : 'battle.dial';
  const max = space.dials[space.dials.length - 1];
  const means = advanced ? 'these forces, with the spice that can back them,' : 'these forces';
  return yield* amount({
    name: 'dial',
    label: 'Dial',
    claim,
    min: 0,
    max,
    tooHigh: illegal(claim, `The dial is too high: ${means} make ${max} at most.`),
    step: space.dials.every(Number.isInteger) ? 1 : 0.5,
    check(value) {
      if (!space.dials.includes(value)) return illegal(claim, `These forces cannot make a dial of ${value}.`);
      return anyDial ? undefined : check(value);
    },
  });
}

function* extraFields(sight: Sight, front: Front, leader: string): Fields<string[]> {
  const extras: string[] = [];
  for (const { id, claim, refusal } of PlanExtras.apply(sight, front, [])) {
    const check = (joins: boolean): Refusal | undefined => (joins ? refusal(leader) : undefined);
    if (yield* yesOrNo({ name: id, label: sight.rules.name(id), claim, fallback: false, check })) extras.push(id);
  }
  return extras;
}

/** Left out, the support is the least that makes the dial. */
function* supportField({ rules }: Sight, space: PlanSpace, dial: number): Fields<number> {
  if (!rules.advanced) return 0;
  const amounts = space.commitments.filter((commitment) => commitment.dial === dial).map(({ support }) => support);
  const unfit = illegal('battle.support', `No choice of forces makes a dial of ${dial} with that much spice.`);
  const [min, max] = [Math.min(...amounts), Math.max(...amounts)];
  const check = (spice: number): Refusal | undefined => (amounts.includes(spice) ? undefined : unfit);
  return yield* amount({
    name: 'support',
    label: 'Spice support',
    claim: 'battle.support',
    min,
    max,
    fallback: min,
    tooLow: illegal('battle.support', `The dial is too high for that support: a dial of ${dial} needs ${min} spice.`),
    check,
  });
}

/** A backer's spice is for forces alone, so a stake comes out of what the support leaves in the purse. */
function* stakeField(sight: Sight, { territory }: Front, plan: Plan): Fields<Plan> {
  const allowed = StakeLimit.apply(sight, plan.leader, null);
  if (!allowed) return plan;
  const max = Math.min(allowed.most, spendable(sight.own) - ownSupport(sight, territory, plan.support));
  const stake = yield* amount({
    name: 'stake',
    label: 'Spice on the leader',
    claim: allowed.claim,
    min: 0,
    max,
    fallback: 0,
  });
  return stake > 0 ? { ...plan, stake } : plan;
}

/**
 * Left out, they are the match that costs least: in tokens where a card counts them, and otherwise in elite forces.
 * @rule q.loss-choice
 */
function* tokenFields(mixes: readonly Group[], counted: boolean): Fields<Group> {
  let fitting = [...mixes].sort((a, b) => (counted ? 0 : a.elite - b.elite) || sizeOf(a) - sizeOf(b));
  for (const [kind, name, label] of [
    ['elite', 'dialed-elite', 'Elite forces dialed'],
    ['normal', 'dialed-forces', 'Ordinary forces dialed'],
  ] as const) {
    const count = yield* choice({
      name,
      label,
      claim: 'q.loss-choice',
      values: distinct(fitting.map((mix) => mix[kind])),
      fallback: fitting[0][kind],
      outside: 'Those forces do not make that dial with that spice.',
    });
    fitting = fitting.filter((mix) => mix[kind] === count);
  }
  return fitting[0];
}

export const planForm: Form<Front, Plan> = {
  type: 'plan',
  label: 'Seal the battle plan',
  claim: 'battle.steps',
  *fields(sight, front) {
    const space = new PlanSpace(sight, front);
    const leader = String(yield* elementField(sight, space, 'leader', {}));
    const extras = yield* extraFields(sight, front, leader);
    const weapon = String(yield* elementField(sight, space, 'weapon', { leader }));
    const defense = String(yield* elementField(sight, space, 'defense', { leader, weapon }));
    const dial = Number(yield* elementField(sight, space, 'dial', { leader, weapon, defense }));
    const support = yield* supportField(sight, space, dial);
    const plan = yield* stakeField(sight, front, { leader, weapon, defense, dial, support, extras });
    const counted = DoesPlanNeedTokens.apply(sight, plan, false);
    if (!counted && lossChoice.in(sight) !== 'in-plan') return plan;
    const mixes = lossesFitting(armyOf(sight, engagement(front, sight.seat)), plan);
    return mixes.length > 1 ? { ...plan, tokens: yield* tokenFields(mixes, counted) } : plan;
  },
  summary(sight, plan, front) {
    const bonuses = DialBonuses.apply(sight, { ...front, seat: sight.seat, plans: { [sight.seat]: plan } }, []);
    const [led, bare] = [
      totalStrength(sight, plan, true) + bonusTotal(bonuses, true),
      plan.dial + bonusTotal(bonuses, false),
    ];
    const total = `Total ${led} if the leader survives, ${bare} if not.`;
    return PlanSummary.apply(sight, plan, total);
  },
};
