import { defineCards, ExtraCopies } from '../../../board/index.ts';
import { card, POISON, PROJECTILE, WORTHLESS } from '../../../cards/battle/deck.ts';
import type { Part } from '../../../kernel/index.ts';

/** @rule e1.deck */
export const reprints: Part = ExtraCopies.add('shield', 'snooper');

/** @rule e1.deck */
export const plainCards: Part = defineCards(
  card(PROJECTILE, 'Hunter Seeker'),
  card(POISON, 'Basilia Weapon'),
  card(WORTHLESS, 'Kull Wahad'),
);

/**
 * @rule cards.poison-blade
 * @rule cards.dual.voice
 * @rule e1.deck
 */
export const poisonBlade: Part = defineCards({
  id: 'poison-blade',
  name: 'Poison Blade',
  copies: 1,
  summary: 'Kills the opposing leader unless the defense stops both projectiles and poison.',
  claim: 'cards.poison-blade',
  classes: ['projectile-weapon', 'poison-weapon'],
  slots: ['weapon'],
  nameable: true,
});

/**
 * @rule cards.shield-snooper
 * @rule cards.dual.voice
 * @rule e1.deck
 */
export const shieldSnooper: Part = defineCards({
  id: 'shield-snooper',
  name: 'Shield Snooper',
  copies: 1,
  summary: 'A Shield and a Snooper at once.',
  claim: 'cards.shield-snooper',
  classes: ['projectile-defense', 'poison-defense'],
  slots: ['defense'],
  nameable: true,
});
