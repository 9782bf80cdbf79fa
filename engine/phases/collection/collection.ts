import * as z from 'zod';
import {
  addSpice,
  gain,
  isActive,
  namesOf,
  occupies,
  occupiesCity,
  sizeOf,
  spiceAt,
  stacksOf,
  stormOrder,
  sum,
  type TerritoryId,
} from '../../board/index.ts';
import { defineTask, type FrameDef, type Game, type Scene, type Seat } from '../../kernel/index.ts';

/** @rule collection.stronghold-income */
const STRONGHOLD_INCOME: Readonly<Record<TerritoryId, number>> = { arrakeen: 2, carthag: 2, 'tueks-sietch': 1 };

/**
 * @rule collection.rate
 * @rule q.contested-income
 */
export function collectionRate(scene: Scene, seat: Seat): number {
  return occupiesCity(scene, seat) ? 3 : 2;
}

/**
 * @rule collection.sector
 * @rule collection.rate
 */
function harvest(game: Game, seat: Seat): void {
  for (const stack of stacksOf(game, seat).filter(isActive)) {
    const spice = Math.min(spiceAt(game, stack.at), sizeOf(stack) * collectionRate(game, seat));
    if (spice === 0) continue;
    addSpice(game, stack.at, -spice);
    gain(game, seat, spice);
    game.say(seat, 'collection.rate', `collected ${spice} spice in ${game.name(stack.at)}.`);
  }
}

/**
 * @rule collection.stronghold-income
 * @rule q.contested-income
 */
function payIncome(game: Game, seat: Seat): void {
  const held = Object.keys(STRONGHOLD_INCOME).filter((land) => occupies(game, seat, land));
  if (held.length === 0) return;
  const income = sum(held.map((land) => STRONGHOLD_INCOME[land]));
  gain(game, seat, income);
  game.say(seat, 'collection.stronghold-income', `drew ${income} spice from ${namesOf(game, held)}.`);
}

/** @rule auto.collection */
function collect(game: Game): void {
  for (const seat of stormOrder(game)) {
    harvest(game, seat);
    if (game.rules.advanced) payIncome(game, seat);
  }
}

export const CollectionPhase: FrameDef<null> = defineTask('collection', z.null(), collect);
