import * as z from 'zod';
import { counted } from '../../../board/index.ts';
import { EMPEROR } from '../../../factions/emperor/sheet.ts';
import { hasEffect, setEffect, type Game, type Part } from '../../../kernel/index.ts';
import { Battle, BeforeLeaders, forcesEngaged, PromotedForces, sidesOf } from '../../../phases/index.ts';
import { defineNexusCancel, defineNexusWindow, type NexusWindow } from '../deck/index.ts';

const CLAIM = 'nexus-emperor.cunning';
const PROMOTED = 'forces-as-sardaukar';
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

/** @rule nexus-emperor.cunning */
function promote(game: Game): void {
  const { normal } = forcesEngaged(game, game.within(Battle), EMPEROR);
  setEffect(game, PROMOTED, EMPEROR, 'battle');
  game.say(EMPEROR, CLAIM, `had ${counted(Math.min(normal, MOST_PROMOTED), 'force')} fight as Sardaukar.`);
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
 * @rule q.nexus-emperor-edges
 */
const countPromoted: Part = PromotedForces.on((scene, seat, count) =>
  hasEffect(scene, PROMOTED, seat) ? MOST_PROMOTED : count,
);

export const sardaukar: Part[] = [stopSardaukar, Promotion, offerPromotion, countPromoted];
