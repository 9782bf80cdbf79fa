import * as z from 'zod';
import { Cards, distinct, type TerritoryId } from '../../board/index.ts';
import {
  attempt,
  choice,
  defineChance,
  defineDecision,
  definePower,
  defineSlice,
  denyUse,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Scene,
  type Seat,
  type Slice,
  type Value,
} from '../../kernel/index.ts';
import {
  Battle,
  BeforePlans,
  DisclosureBar,
  elementField,
  frontOf,
  NONE,
  opponentFacing,
  opponentOf,
  PLAN_ELEMENTS,
  PlanDemands,
  PlanSpace,
  PlansRevealed,
  targetingSchema,
  type Front,
  type PartialPlan,
  type PlanElement,
  type Targeting,
} from '../../phases/index.ts';
import { ATREIDES } from './sheet.ts';

interface Probe {
  /** The seat that must answer. */
  seat: Seat;
  element: PlanElement;
}

export interface Disclosure extends Probe {
  value: string | number;
}

const probeSchema = z.strictObject({ seat: seatSchema, element: z.enum(PLAN_ELEMENTS) });

/** The answer given in this battle. Only those who heard it hold a copy. */
export const disclosure: Slice<Disclosure | null> = defineSlice({
  id: 'prescience',
  zone: { seats: 'all' },
  schema: probeSchema.extend({ value: z.union([z.string(), z.number()]) }).nullable(),
  initial: () => null,
  vary: (known) =>
    known && {
      ...known,
      value: known.element === 'dial' ? Number(!known.value) : known.value === NONE ? 'kulon' : NONE,
    },
});

/**
 * A card that fills a slot without being of any class is told as no card at all.
 * @rule ecaz-cards.prescience
 */
function asTold({ rules }: Scene, value: Value): string | number {
  if (typeof value === 'number') return value;
  return rules.find(Cards, String(value))?.classes.length === 0 ? NONE : String(value);
}

const discloseForm: Form<{ front: Front; element: PlanElement }, Value> = {
  type: 'disclose',
  label: 'Answer prescience',
  claim: 'atreides.prescience',
  fields: (sight, { front, element }) => elementField(sight, new PlanSpace(sight, front), element, {}),
};

/**
 * One element is told, whatever it is, and then the question is spent.
 * @rule atreides.prescience-none
 * @rule atreides.prescience-scope
 * @rule atreides.prescience
 */
function disclose(game: Game, probe: Probe, answer: Value): void {
  const { seat, element } = probe;
  const value = asTold(game, answer);
  const audience = distinct([seat, ATREIDES, opponentOf(game.within(Battle), seat)]);
  for (const listener of audience) disclosure.set(game.own(listener), { ...probe, value });
  const told = value === NONE ? `no ${element}` : element === 'dial' ? `a dial of ${value}` : game.name(String(value));
  game.whisper(audience, seat, 'atreides.prescience', `will play ${told}.`);
}

const Disclose: FrameDef<Probe> = defineDecision({
  kind: 'disclose',
  schema: probeSchema,
  title: ({ rules }, { seat, element }) => `${rules.name(seat)} to tell Atreides the ${element} of their plan.`,
  form: discloseForm,
  params: (game, { seat, element }) => ({ front: frontOf(game.within(Battle), seat), element }),
  run: disclose,
});

/** @rule atreides.prescience */
const keepToAnswer: Part = PlanDemands.on((sight, _front, demands) => {
  const known = disclosure.get(sight.own);
  if (known?.seat !== sight.seat) return demands;
  const { element, value } = known;
  const holds = (plan: PartialPlan): boolean | undefined =>
    plan[element] === undefined ? undefined : asTold(sight, plan[element]) === value;
  return [...demands, { claim: 'atreides.prescience', message: `The ${element} must be as told to Atreides.`, holds }];
}, 'disclosure');

const foresee: Power<Probe> = definePower({
  id: 'atreides.prescience',
  schema: probeSchema,
  resolve: (game, { data }) => game.push(Disclose, data),
  /** @rule karama.atreides-prescience */
  deny: (game, use) => denyUse(game, use, 'karama.atreides-prescience', 'had no prescience in this battle.'),
});

const Ask: FrameDef<Targeting> = defineChance({
  kind: 'prescience',
  schema: targetingSchema,
  title: ({ rules }, { target }) => `Atreides may ask for one element of the plan of ${rules.name(target)}.`,
  form: {
    type: 'prescience',
    label: 'Use prescience',
    claim: 'atreides.prescience',
    fields: (sight, asked: { seat: Seat; territory: TerritoryId }) =>
      choice({
        name: 'element',
        label: 'Element',
        claim: 'atreides.prescience',
        values: PLAN_ELEMENTS,
        check: (element) => DisclosureBar.check(sight, { ...asked, element }),
      }),
  },
  params: (game, { target }) => ({ seat: target, territory: game.within(Battle).territory }),
  run: (game, { target }, element) =>
    attempt(game, foresee.use(ATREIDES, `foresee the ${element} of ${game.name(target)}`, { seat: target, element })),
});

/**
 * @rule atreides.ally
 * @rule bg.voice-first
 */
const offerQuestion: Part = BeforePlans.on((game, battle) => {
  const target = opponentFacing(game, battle, ATREIDES);
  if (target) game.push(Ask, { seat: ATREIDES, target });
}, 'disclosure');

export const prescience: Part[] = [
  disclosure,
  Ask,
  Disclose,
  foresee,
  keepToAnswer,
  offerQuestion,
  PlansRevealed.on((game) => game.rules.seats.forEach((seat) => disclosure.set(game.own(seat), null))),
];
