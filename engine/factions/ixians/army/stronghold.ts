import * as z from 'zod';
import {
  AddedPlaces,
  EntryBar,
  isOpening,
  isStronghold,
  PIECES,
  POLAR_SINK,
  AfterStaging,
  type PieceId,
} from '../../../board/index.ts';
import { defineSlice, illegal, Invariants, type Game, type Part, type Slice } from '../../../kernel/index.ts';
import { IXIANS } from '../sheet.ts';

export const HMS = 'hidden-mobile-stronghold';

/** The pieces that it may point at. */
export const SITES: readonly PieceId[] = PIECES.filter(({ territory }) => !isStronghold(territory)).map(({ id }) => id);

export const siteSchema: z.ZodType<PieceId> = z.enum(SITES, 'not a sector of a territory that is no stronghold');

/** The piece that it points at; null until it is placed. */
export const pointer: Slice<PieceId | null> = defineSlice({
  id: 'hms',
  zone: 'table',
  schema: siteSchema.nullable(),
  initial: () => null,
});

/**
 * @rule hms.stronghold
 * @rule e1.components
 */
const joinMap: Part = AddedPlaces.on(({ table }, _query, annexes) => {
  const gate = pointer.get(table);
  return gate === null ? annexes : [...annexes, { place: HMS, gate }];
});

/**
 * @rule hms.shipping
 * @rule hms.shipping.cross
 * @rule hms.advisor
 * @rule hms.no-route
 */
const barShipments: Part = EntryBar.on((_scene, { seat, to, cause }) => {
  if (to !== HMS || (cause !== 'transfer' && (cause !== 'shipment' || seat === IXIANS))) return undefined;
  return illegal('hms.shipping', 'Only the Ixians may ship into the Hidden Mobile Stronghold, and only from reserves.');
});

function isPlacedInTime(game: Game): string | undefined {
  return pointer.get(game.table) === null && !isOpening(game)
    ? 'the Hidden Mobile Stronghold points nowhere'
    : undefined;
}

export const stronghold: Part[] = [
  pointer,
  joinMap,
  barShipments,
  Invariants.add(isPlacedInTime),
  AfterStaging.on((game) => {
    if (pointer.get(game.table) === null && !isOpening(game)) pointer.set(game.table, POLAR_SINK);
  }),
];
