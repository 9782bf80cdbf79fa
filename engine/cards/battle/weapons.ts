import { cardOf, type CardClass, type CardId } from '../../board/index.ts';
import type { Part, Scene } from '../../kernel/index.ts';
import { DoesExplode, NONE, KillingRule, type Arm } from '../../phases/index.ts';

/**
 * A Worthless card is of no class that kills or protects.
 * @rule card.worthless
 */
function is({ classes }: Arm, cardClass: CardClass): boolean {
  return classes.includes(cardClass);
}

/**
 * A card that stops projectiles only in a second role is no Shield.
 * @rule cards.weirding-way.not-shield
 */
export function isShield(scene: Scene, card: CardId): boolean {
  return card !== NONE && cardOf(scene, card).classes.includes('projectile-defense');
}

/**
 * @rule card.projectile
 * @rule cards.poison-blade
 */
const projectile: Part = KillingRule.on((_scene, { weapon, defense }, claim) =>
  is(weapon, 'projectile-weapon') && !is(defense, 'projectile-defense') ? 'card.projectile' : claim,
);

/**
 * @rule card.poison
 * @rule cards.poison-blade
 */
const poison: Part = KillingRule.on((_scene, { weapon, defense }, claim) =>
  is(weapon, 'poison-weapon') && !is(defense, 'poison-defense') ? 'card.poison' : claim,
);

/** @rule card.lasgun */
const lasgun: Part = KillingRule.on((_scene, { weapon }, claim) => (is(weapon, 'lasgun') ? 'card.lasgun' : claim));

/**
 * @rule card.explosion
 * @rule cards.shield-snooper
 */
const explosion: Part = DoesExplode.on(
  (scene, sides, explodes) =>
    explodes ||
    (sides.some(({ weapon }) => is(weapon, 'lasgun')) && sides.some(({ defense }) => isShield(scene, defense.card))),
);

export const weapons: Part[] = [projectile, poison, lasgun, explosion];
