import { cardOf, type CardClass, type CardId } from '../../board/index.ts';
import type { Part, Scene } from '../../kernel/index.ts';
import { Explodes, NONE, WeaponKills } from '../../phases/index.ts';

/**
 * A Worthless card is of no class that kills or protects.
 * @rule card.worthless
 */
function is(scene: Scene, card: CardId, cardClass: CardClass): boolean {
  return card !== NONE && cardOf(scene, card).classes.includes(cardClass);
}

/** @rule card.projectile */
const projectile: Part = WeaponKills.on((scene, { weapon, defense }, claim) =>
  is(scene, weapon, 'projectile-weapon') && !is(scene, defense, 'projectile-defense') ? 'card.projectile' : claim,
);

/** @rule card.poison */
const poison: Part = WeaponKills.on((scene, { weapon, defense }, claim) =>
  is(scene, weapon, 'poison-weapon') && !is(scene, defense, 'poison-defense') ? 'card.poison' : claim,
);

/** @rule card.lasgun */
const lasgun: Part = WeaponKills.on((scene, { weapon }, claim) =>
  is(scene, weapon, 'lasgun') ? 'card.lasgun' : claim,
);

/** @rule card.explosion */
const explosion: Part = Explodes.on(
  (_scene, cards, explodes) => explodes || (cards.includes('lasgun') && cards.includes('shield')),
);

export const weapons: Part[] = [projectile, poison, lasgun, explosion];
