import * as z from 'zod';
import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import { defineEffect, type EffectDef, type Game, type Part } from '../../../kernel/index.ts';
import { Battle, BeforeLeaders, forcesEngaged, PromotedForces, sidesOf } from '../../../phases/index.ts';
import { defineNexusCancel, defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { emperorCardEvents } from './events.ts';

const CLAIM = 'nexus-emperor.cunning';
const Promoted: EffectDef = defineEffect('forces-as-sardaukar', 'battle');
const MOST_PROMOTED = 5;

/** @rule nexus-emperor.betrayal-battle */
const stopSardaukar: Part = defineNexusCancel({
  card: EMPEROR,
  form: {
    type: 'nexus-emperor-betrayal-battle',
    label: 'Betrayal: make Sardaukar ordinary',
    claim: 'nexus-emperor.betrayal-battle',
  },
  powers: ['emperor.sardaukar'],
});

/**
 * @rule nexus-emperor.cunning
 * @rule q.nexus-emperor-edges.fewer
 */
function promote(game: Game): void {
  const { normal } = forcesEngaged(game, game.within(Battle), EMPEROR);
  Promoted.set(game, EMPEROR);
  game.tell(EMPEROR, emperorCardEvents.promoted({ forces: Math.min(normal, MOST_PROMOTED) }));
}

const Promotion: NexusWindow<null> = defineNexusWindow({
  card: EMPEROR,
  panel: 'cunning',
  kind: 'nexus-emperor-cunning',
  schema: z.null(),
  title: () => 'The Emperor has no Sardaukar in this battle, and may play a Nexus card.',
  form: { type: 'nexus-emperor-cunning', label: `Cunning: ${MOST_PROMOTED} forces fight as Sardaukar`, claim: CLAIM },
  run: promote,
});

/**
 * It comes before the Sardaukar power is declared, so a Karama can still cancel that.
 * @rule nexus-emperor.cunning
 */
const offerPromotion: Part = BeforeLeaders.on((game, battle) => {
  if (sidesOf(battle).includes(EMPEROR) && forcesEngaged(game, battle, EMPEROR).elite === 0) Promotion.open(game, null);
}, 'ground');

/**
 * @rule nexus-emperor.cunning
 * @rule q.nexus-emperor-edges.fewer
 */
const countPromoted: Part = PromotedForces.on((scene, seat, count) =>
  Promoted.has(scene, seat) ? MOST_PROMOTED : count,
);

export const sardaukar: Part[] = [Promoted, stopSardaukar, Promotion, offerPromotion, countPromoted];
