import * as z from 'zod';
import { Cards, distinct, type TerritoryId } from '../../board/index.ts';
import {
  choice,
  defineDecision,
  defineEvents,
  defineSlice,
  defineTrigger,
  event,
  seatSchema,
  type Fields,
  type Form,
  type FrameDef,
  type Game,
  type Own,
  type Part,
  type Refusal,
  type Scene,
  type Seat,
  type Sight,
  type Slice,
  type Trigger,
  type Value,
} from '../../kernel/index.ts';
import {
  Battle,
  DisclosureBar,
  elementField,
  frontOf,
  NONE,
  opponentOf,
  PLAN_ELEMENTS,
  PlanDemands,
  PlanSpace,
  AfterPlansRevealed,
  type Demand,
  type Front,
  type PartialPlan,
  type PlanElement,
} from '../../phases/index.ts';
import { ATREIDES } from './sheet.ts';

export interface Probe {
  /** The seat that must answer. */
  seat: Seat;
  element: PlanElement;
}

interface Answer {
  element: PlanElement;
  value: string | number;
}

export interface Disclosure extends Probe, Answer {
  /** The answer to a further question, where something grants one. */
  second?: Answer;
}

/** The side that would be asked, and where. */
export interface Asked {
  seat: Seat;
  territory: TerritoryId;
}

/** Fires once a question has been answered. */
export const AfterElementTold: Trigger<Probe> = defineTrigger('battle', 'AfterElementTold');

/** Apart from the faction's events, since other packs ask these questions too. */
export const disclosureEvents = defineEvents('disclosure', {
  told: event('atreides.prescience', ({ element, value }: Answer, { name }) => {
    if (value === NONE) return `will play no ${element}.`;
    return `will play ${element === 'dial' ? `a dial of ${value}` : name(String(value))}.`;
  }),
});

const elementSchema = z.enum(PLAN_ELEMENTS);
const answerSchema = z.strictObject({ element: elementSchema, value: z.union([z.string(), z.number()]) });
export const probeSchema: z.ZodType<Probe> = z.strictObject({ seat: seatSchema, element: elementSchema });

function otherAnswer({ element, value }: Answer): Answer {
  return { element, value: element === 'dial' ? Number(!value) : value === NONE ? 'kulon' : NONE };
}

/** What has been told in this battle. Only those who heard it hold a copy. */
export const disclosure: Slice<Disclosure | null, Own> = defineSlice<Disclosure | null>({
  id: 'prescience',
  zone: { seats: 'all' },
  schema: answerSchema.extend({ seat: seatSchema, second: answerSchema.optional() }).nullable(),
  initial: () => null,
  vary: (known) =>
    known && { ...known, ...otherAnswer(known), ...(known.second && { second: otherAnswer(known.second) }) },
});

function answersOf(own: Own, seat: Seat): Answer[] {
  const known = disclosure.get(own);
  if (known?.seat !== seat) return [];
  return known.second ? [known, known.second] : [known];
}

/** The elements of a side's plan that a seat has heard. */
export function toldOf({ own }: Sight, seat: Seat): PartialPlan {
  return Object.fromEntries(answersOf(own, seat).map(({ element, value }) => [element, value]));
}

export function questionField(
  sight: Sight,
  asked: Asked,
  claim: string,
  bar?: (element: PlanElement) => Refusal | undefined,
): Fields<PlanElement> {
  return choice({
    name: 'element',
    label: 'Element',
    claim,
    values: PLAN_ELEMENTS,
    check: (element) => bar?.(element) ?? DisclosureBar.check(sight, { element, ...asked }),
  });
}

/**
 * A card that fills a slot without being of any class is told as no card at all.
 * @rule ecaz-cards.prescience
 */
function asTold({ rules }: Scene, value: Value): string | number {
  if (typeof value === 'number') return value;
  return rules.find(Cards, String(value))?.classes.length === 0 ? NONE : String(value);
}

export const discloseForm: Form<{ front: Front; element: PlanElement }, Value> = {
  type: 'disclose',
  label: 'Answer prescience',
  claim: 'atreides.prescience',
  fields: (sight, { front, element }) => elementField(sight, new PlanSpace(sight, front), element, {}),
};

/**
 * Both sides hear an answer, and so do Atreides when they ask for an ally.
 * @rule atreides.prescience
 * @rule atreides.ally
 */
function audienceOf(game: Game, seat: Seat): Seat[] {
  const seers = game.rules.seats.filter((each) => each === ATREIDES);
  return distinct([seat, ...seers, opponentOf(game.within(Battle), seat)]);
}

/**
 * One element is told, whatever it is, and then the question is spent.
 * @rule atreides.prescience-none
 * @rule atreides.prescience-scope
 * @rule atreides.prescience
 * @rule nexus-atreides.cunning
 */
function disclose(game: Game, probe: Probe, answer: Value): void {
  const { seat, element } = probe;
  const value = asTold(game, answer);
  const audience = audienceOf(game, seat);
  for (const own of audience.map((listener) => game.own(listener))) {
    const first = disclosure.get(own);
    disclosure.set(own, first ? { ...first, second: { element, value } } : { ...probe, value });
  }
  game.tellOnly(audience, seat, disclosureEvents.told({ element, value }));
  AfterElementTold.fire(game, probe);
}

export const Disclose: FrameDef<Probe> = defineDecision({
  kind: 'disclose',
  schema: probeSchema,
  title: ({ rules }, { seat, element }) => `${rules.name(seat)} to tell the ${element} of their plan.`,
  form: discloseForm,
  params: (game, { seat, element }) => ({ front: frontOf(game.within(Battle), seat), element }),
  run: disclose,
});

/** @rule atreides.prescience */
function demandOf(scene: Scene, { element, value }: Answer): Demand {
  const holds = (plan: PartialPlan): boolean | undefined =>
    plan[element] === undefined ? undefined : asTold(scene, plan[element]) === value;
  return { claim: 'atreides.prescience', message: `The ${element} must be as it was told.`, holds };
}

const keepToAnswers: Part = PlanDemands.on((sight, _front, demands) => {
  const answers = answersOf(sight.own, sight.seat);
  return answers.length === 0 ? demands : [...demands, ...answers.map((answer) => demandOf(sight, answer))];
}, 'disclosure');

/** For every pack that can ask for an element of a plan to list. */
export const disclosures: Part[] = [
  disclosureEvents,
  disclosure,
  Disclose,
  keepToAnswers,
  AfterPlansRevealed.on((game) => game.rules.seats.forEach((seat) => disclosure.set(game.own(seat), null))),
];
