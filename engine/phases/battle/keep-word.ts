import { PartingBar, without, type TerritoryId } from '../../board/index.ts';
import { defineEffect, illegal, type EffectDef, type Game, type Part, type Sight } from '../../kernel/index.ts';
import type { Front } from './fronts.ts';
import { PlanSpace } from './plan-space.ts';
import { sidesOf, type BattleData } from './sides.ts';

export const Planning: EffectDef<TerritoryId> = defineEffect('planning', 'cleared');

/**
 * Notes who owes a plan, and where, so that a seat can work that out from its own sight.
 * @rule card.truthtrance-binding
 * @rule atreides.prescience
 */
export function beginPlanning(game: Game, battle: BattleData): void {
  for (const seat of sidesOf(battle)) Planning.set(game, seat, battle.territory);
}

export function endPlanning(game: Game): void {
  Planning.clear(game);
}

function frontBeingPlanned(sight: Sight): Front | undefined {
  const territory = Planning.get(sight, sight.seat);
  const opponent = territory && sight.rules.seats.find((seat) => seat !== sight.seat && Planning.has(sight, seat));
  return territory && opponent ? { territory, opponent } : undefined;
}

/**
 * A disclosure or a promise lapses if it becomes impossible, so its giver may not make it so by choice.
 * @rule atreides.prescience
 * @rule card.truthtrance-binding
 */
export const keepWord: Part = PartingBar.on((sight, { spice = 0, card }) => {
  const front = frontBeingPlanned(sight);
  if (!front) return undefined;
  const { own } = sight;
  // What a sealed plan needs is in escrow, and counts towards that plan.
  const held = { ...own, escrow: { spice: 0, cards: [] } };
  const { demands } = new PlanSpace({ ...sight, own: held }, front);
  if (demands.length === 0) return undefined;
  const poorer = { ...held, spice: own.spice - spice, hand: without(own.hand, card === undefined ? [] : [card]) };
  const left = new PlanSpace({ ...sight, own: poorer }, front).demands;
  const broken = demands.find(({ message }) => !left.some((demand) => demand.message === message));
  return broken && illegal(broken.claim, `The coming plan needs that. ${broken.message}`);
});
