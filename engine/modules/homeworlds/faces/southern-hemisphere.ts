import { pay, spendable } from '../../../board/index.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import type { Part } from '../../../kernel/index.ts';
import { AfterCollection, collectionTakings } from '../../../phases/index.ts';
import { payOccupier } from '../occupation.ts';
import { occupierOf } from '../worlds.ts';

const WORLD = 'southern-hemisphere';

/**
 * Only an occupier takes a share: being low costs the Fremen nothing.
 * @rule southern-hemisphere.occupied
 * @rule homeworld.no-low-penalty
 */
const takeHalf: Part = AfterCollection.on((game) => {
  if (!occupierOf(game, WORLD)) return;
  const levy = Math.min(Math.floor(collectionTakings(game, FREMEN) / 2), spendable(game.own(FREMEN)));
  pay(game, FREMEN, levy);
  payOccupier(game, WORLD, levy, 'southern-hemisphere.occupied');
}, 'levy');

export const southernHemisphere: Part[] = [takeHalf];
