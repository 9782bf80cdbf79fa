import * as z from 'zod';
import {
  CARD_CLASSES,
  cardOf,
  cardsInPlay,
  countSchema,
  inWords,
  leaderOf,
  Leaders,
  type CardClass,
  type CardId,
  type Group,
  type Slot,
} from '../../board/index.ts';
import { defineModifier, type Modifier, type Ruled, type Scene } from '../../kernel/index.ts';

export const NONE = 'none';

const SLOTS: readonly Slot[] = ['leader', 'weapon', 'defense'];

export interface Plan {
  /** A leader, a card that stands in for one, or `none`. */
  leader: string;
  weapon: CardId;
  defense: CardId;
  dial: number;
  /** Spice that backs the dialed forces, in the Advanced game. */
  support: number;
  /** Spice from the side's own purse that backs its leader, where a pack allows any. */
  stake?: number;
  /** Companions that packs add to a plan, by id. */
  extras: string[];
  /** The tokens behind the dial, where a card needs to know and several mixes would fit. */
  tokens?: Group;
}

export const PLAN_ELEMENTS = ['leader', 'weapon', 'defense', 'dial'] as const;
export type PlanElement = (typeof PLAN_ELEMENTS)[number];
export type PartialPlan = Partial<Pick<Plan, PlanElement>>;

export const planSchema: z.ZodType<Plan> = z.strictObject({
  leader: z.string(),
  weapon: z.string(),
  defense: z.string(),
  dial: z.number().nonnegative().multipleOf(0.5),
  support: countSchema,
  stake: countSchema.optional(),
  extras: z.array(z.string()),
  tokens: z.strictObject({ normal: countSchema, elite: countSchema }).optional(),
});

/** Whether a plan's leader is a disc, rather than a card or nobody. */
export function isDisc({ rules }: Ruled, leader: string): boolean {
  return rules.find(Leaders, leader) !== undefined;
}

export function cardsIn(scene: Ruled, { leader, weapon, defense }: PartialPlan): CardId[] {
  return [leader, weapon, defense].filter((id): id is CardId => id !== undefined && id !== NONE && !isDisc(scene, id));
}

/** @rule card.cheap-hero */
export function leaderStrength(scene: Scene, leader: string): number {
  return isDisc(scene, leader) ? leaderOf(scene, leader).strength : 0;
}

export const LeaderValue: Modifier<{ leader: string; opposing: string }, number> = defineModifier(
  'battle',
  'LeaderValue',
);

/** What a leader is worth, alive or as a bounty, in a battle against another. */
export function leaderValue(scene: Scene, leader: string, opposing: string): number {
  return LeaderValue.apply(scene, { leader, opposing }, leaderStrength(scene, leader));
}

/**
 * A card counts by its own class whichever slot it fills, unless it has a second role there.
 * @rule ecaz-cards.voice
 * @rule cards.dual.voice
 */
export function classesIn(scene: Scene, card: CardId, slot: Slot): readonly CardClass[] {
  if (card === NONE || isDisc(scene, card)) return [];
  const { classes, secondRole } = cardOf(scene, card);
  return secondRole?.slot === slot ? secondRole.classes : classes;
}

/**
 * What a plan can be ordered or promised to hold: a class of card, or a special card by name.
 * @rule cards.dual.voice
 * @rule cards.dual.questions.truthtrance
 */
export function cardKinds({ rules }: Scene): string[] {
  return [...CARD_CLASSES, ...cardsInPlay(rules).flatMap(({ id, nameable }) => (nameable ? id : []))];
}

/**
 * Whether a plan holds a card of some kind; undefined while an open slot could still decide it.
 * @rule cards.voice-classes
 * @rule cards.dual.questions.truthtrance
 */
export function playsKind(scene: Scene, plan: PartialPlan, kind: string): boolean | undefined {
  let open = false;
  for (const slot of SLOTS) {
    const card = plan[slot];
    if (card === undefined) open = true;
    else if (card === kind || classesIn(scene, card, slot).includes(kind as CardClass)) return true;
  }
  return open ? undefined : false;
}

export function describePlan({ rules }: Ruled, plan: Plan): string {
  const { leader, weapon, defense, dial, support, extras } = plan;
  const pieces = [leader, ...extras, weapon, defense].filter((id) => id !== NONE).map((id) => rules.name(id));
  const backing = support > 0 ? ` backed by ${support} spice` : '';
  const named = plan.tokens ? ` (${plan.tokens.normal} ordinary, ${plan.tokens.elite} elite)` : '';
  const staked = plan.stake ? [`${plan.stake} spice on the leader`] : [];
  return inWords([
    ...(leader === NONE ? ['no leader'] : []),
    ...pieces,
    ...staked,
    `a dial of ${dial}${named}${backing}`,
  ]);
}

/** What a plan's companions add while its leader lives. */
export const LeaderBonus: Modifier<Plan, number> = defineModifier('battle', 'LeaderBonus');

/** @rule battle.total */
export function totalStrength(scene: Scene, plan: Plan, leaderLives: boolean, opposing: string = NONE): number {
  return plan.dial + (leaderLives ? leaderValue(scene, plan.leader, opposing) + LeaderBonus.apply(scene, plan, 0) : 0);
}
