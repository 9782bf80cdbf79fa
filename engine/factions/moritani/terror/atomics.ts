import {
  AfterAlliance,
  discardAtRandom,
  EntryBar,
  handLimit,
  HandLimit,
  killStacks,
  sideOf,
  stacksIn,
  AfterTerritoryDestroyed,
  territoryOf,
  territorySchema,
  type TerritoryId,
} from '../../../board/index.ts';
import { defineSlice, illegal, type Game, type Part, type Slice } from '../../../kernel/index.ts';
import { MORITANI } from '../sheet.ts';
import { terrorEvents } from './events.ts';

/** Where the Atomics token went off. */
export const aftermath: Slice<TerritoryId | null> = defineSlice({
  id: 'aftermath',
  zone: 'table',
  schema: territorySchema.nullable(),
  initial: () => null,
});

/**
 * @rule terror.atomics-discard
 * @rule q.atomics-later-ally
 */
function discardDown(game: Game): void {
  if (aftermath.get(game.table) === null) return;
  for (const seat of sideOf(game, MORITANI)) {
    if (game.own(seat).hand.length > handLimit(game, seat)) discardAtRandom(game, seat, 'terror.atomics-discard');
  }
}

/** @rule terror.atomics */
export function detonateAtomics(game: Game, land: TerritoryId): void {
  killStacks(game, stacksIn(game, land), 'terror.atomics');
  aftermath.set(game.table, land);
  game.announce(terrorEvents.aftermath({ territory: land }));
  AfterTerritoryDestroyed.fire(game, land);
  discardDown(game);
}

/**
 * @rule terror.aftermath
 * @rule terror.aftermath-movement
 * @rule terror.aftermath-accompany
 */
const noShipping: Part = EntryBar.on((scene, { to, cause }) =>
  aftermath.get(scene.table) === territoryOf(to) && ['shipment', 'transfer', 'accompany'].includes(cause)
    ? illegal('terror.aftermath', `Nobody can ship into the Aftermath in ${scene.rules.name(territoryOf(to))}.`)
    : undefined,
);

/** @rule terror.atomics-hand-limit */
const smallerHands: Part = HandLimit.on(
  (scene, seat, limit) =>
    aftermath.get(scene.table) !== null && sideOf(scene, MORITANI).includes(seat) ? limit - 1 : limit,
  'adjust',
);

/** @rule q.atomics-later-ally */
const bindNewAlly: Part = AfterAlliance.on(discardDown);

export const terrorAtomics: Part[] = [aftermath, noShipping, smallerHands, bindNewAlly];
