import * as z from 'zod';
import {
  cardOf,
  countSchema,
  inWords,
  leaderOf,
  Leaders,
  type CardClass,
  type CardId,
  type Group,
} from '../../board/index.ts';
import { defineModifier, type Modifier, type Scene } from '../../kernel/index.ts';

export const NONE = 'none';

export interface Plan {
  /** A leader, a card that stands in for one, or `none`. */
  leader: string;
  weapon: CardId;
  defense: CardId;
  dial: number;
  /** Spice that backs the dialed forces, in the Advanced game. */
  support: number;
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
  extras: z.array(z.string()),
  tokens: z.strictObject({ normal: countSchema, elite: countSchema }).optional(),
});

/** Whether a plan's leader is a disc, rather than a card or nobody. */
export function isDisc({ rules }: Scene, leader: string): boolean {
  return rules.find(Leaders, leader) !== undefined;
}

export function cardsIn(scene: Scene, { leader, weapon, defense }: PartialPlan): CardId[] {
  return [leader, weapon, defense].filter((id): id is CardId => id !== undefined && id !== NONE && !isDisc(scene, id));
}

/** @rule card.cheap-hero */
export function leaderStrength(scene: Scene, leader: string): number {
  return isDisc(scene, leader) ? leaderOf(scene, leader).strength : 0;
}

/**
 * A card counts by its own class, whichever slot it fills.
 * @rule ecaz-cards.voice
 */
function holdsClass(scene: Scene, plan: PartialPlan, cardClass: CardClass): boolean {
  return cardsIn(scene, plan).some((card) => cardOf(scene, card).classes.includes(cardClass));
}

/** Whether a plan holds a card of some class; undefined while an open slot could still decide it. */
export function playsClass(scene: Scene, plan: PartialPlan, cardClass: CardClass): boolean | undefined {
  if (holdsClass(scene, plan, cardClass)) return true;
  return plan.leader === undefined || plan.weapon === undefined || plan.defense === undefined ? undefined : false;
}

export function describePlan(scene: Scene, plan: Plan): string {
  const { leader, weapon, defense, dial, support, extras } = plan;
  const pieces = [leader, ...extras, weapon, defense].filter((id) => id !== NONE).map((id) => scene.rules.name(id));
  const backing = support > 0 ? ` backed by ${support} spice` : '';
  const named = plan.tokens ? ` (${plan.tokens.normal} ordinary, ${plan.tokens.elite} elite)` : '';
  return inWords([...(leader === NONE ? ['no leader'] : []), ...pieces, `a dial of ${dial}${named}${backing}`]);
}

/** What a plan's companions add while its leader lives. */
export const LeaderBonus: Modifier<Plan, number> = defineModifier('leader-bonus');

/** @rule battle.total */
export function totalStrength(scene: Scene, plan: Plan, leaderLives: boolean): number {
  return plan.dial + (leaderLives ? leaderStrength(scene, plan.leader) + LeaderBonus.apply(scene, plan, 0) : 0);
}

/**
 * The cards of a plan that a winner could keep.
 * @rule ecaz-cards.discard
 */
export function keepableCards(scene: Scene, { weapon, defense }: Plan): CardId[] {
  return cardsIn(scene, { weapon, defense }).filter((card) => !cardOf(scene, card).singleUse);
}
