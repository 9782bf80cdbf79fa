import { PartingBar, without } from '../../board/index.ts';
import { expire, illegal, setEffect, type Game, type Part, type Sight } from '../../kernel/index.ts';
import type { Front } from './fronts.ts';
import { PlanSpace } from './plan-space.ts';
import { sidesOf, type BattleData } from './sides.ts';

const PLANNING = 'planning';

/** Notes who owes a plan, and where, so that a seat can work that out from its own sight. */
export function beginPlanning(game: Game, battle: BattleData): void {
  for (const seat of sidesOf(battle)) setEffect(game, PLANNING, seat, PLANNING, battle.territory);
}

export function endPlanning(game: Game): void {
  expire(game, PLANNING);
}

function frontBeingPlanned({ table, seat }: Sight): Front | undefined {
  const sides = table.effects.filter(({ id }) => id === PLANNING);
  const opponent = sides.find((side) => side.seat !== seat)?.seat;
  return opponent && sides.some((side) => side.seat === seat)
    ? { territory: String(sides[0].value), opponent }
    : undefined;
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
