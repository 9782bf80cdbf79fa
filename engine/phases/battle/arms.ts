import { cardOf, type CardClass, type CardId } from '../../board/index.ts';
import { defineModifier, type Modifier, type Scene, type Seat } from '../../kernel/index.ts';
import { cardsIn, classesIn, NONE } from './plan.ts';
import { opponentOf, sidesOf, type BattleShown } from './sides.ts';

/** What the card in a slot acts as, which may be more or other than is printed on it. */
export interface Arm {
  card: CardId;
  classes: readonly CardClass[];
}

export type Arms = Record<'weapon' | 'defense', Arm>;

/** One side of a battle whose plans are revealed. */
export interface Combatant {
  battle: BattleShown;
  seat: Seat;
}

/** What one leader faces: the opposing weapon, and its own side's defense and weapon. */
export interface Strike extends Arms {
  wielded: Arm;
}

export const UNARMED: Arm = { card: NONE, classes: [] };

export const ArmsInEffect = defineModifier<Combatant, Arms>('battle', 'ArmsInEffect').inStages(
  'copy',
  'gain',
  'withhold',
);
/** The rule by which a leader is killed; null if it lives. */
export const KillingRule = defineModifier<Strike, string | null>('battle', 'KillingRule').inStages(
  'ordinary',
  'special',
);
/** Whether the arms of both sides together blow up the territory. */
export const DoesExplode: Modifier<Arms[], boolean> = defineModifier('battle', 'DoesExplode');
/** The rule by which a played card is discarded even by a winner; null if it may be kept. */
export const DiscardRule: Modifier<Combatant & { card: CardId }, string | null> = defineModifier(
  'battle',
  'DiscardRule',
);

export function armsAsPlayed(scene: Scene, { battle, seat }: Combatant): Arms {
  const { weapon, defense } = battle.plans[seat];
  return {
    weapon: { card: weapon, classes: classesIn(scene, weapon, 'weapon') },
    defense: { card: defense, classes: classesIn(scene, defense, 'defense') },
  };
}

export function armsOf(scene: Scene, side: Combatant): Arms {
  return ArmsInEffect.apply(scene, side, armsAsPlayed(scene, side));
}

/** The sides whose weapon acts as this card. */
export function wielders(scene: Scene, battle: BattleShown, card: CardId): Seat[] {
  return sidesOf(battle).filter((seat) => armsOf(scene, { battle, seat }).weapon.card === card);
}

/** @rule battle.weapon */
export function causeOfDeath(scene: Scene, { battle, seat }: Combatant): string | null {
  const { weapon: wielded, defense } = armsOf(scene, { battle, seat });
  const { weapon } = armsOf(scene, { battle, seat: opponentOf(battle, seat) });
  return KillingRule.apply(scene, { weapon, defense, wielded }, null);
}

/**
 * A side that wins by calling a traitor has used none of its cards.
 * @rule ecaz-cards.discard
 * @rule ecaz-cards.discard.traitor
 * @rule battle.traitor-winner.single-use
 * @rule cards.special.traitor
 * @rule skills.planetologist.traitor
 */
export function spentBy(scene: Scene, { battle, seat }: Combatant, card: CardId): string | null {
  if (battle.betrayed.includes(opponentOf(battle, seat))) return null;
  return DiscardRule.apply(scene, { battle, seat, card }, cardOf(scene, card).singleUse ? 'ecaz-cards.discard' : null);
}

/** The cards of a side's plan that it could keep as the winner. */
export function keepableCards(scene: Scene, side: Combatant): CardId[] {
  const { weapon, defense } = side.battle.plans[side.seat];
  return cardsIn(scene, { weapon, defense }).filter((card) => spentBy(scene, side, card) === null);
}
