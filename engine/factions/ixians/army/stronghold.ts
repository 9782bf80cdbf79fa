import {
  AddedPlaces,
  EntryBar,
  isStronghold,
  PIECES,
  POLAR_SINK,
  PositionStaged,
  type PieceId,
} from '../../../board/index.ts';
import * as z from 'zod';
import {
  defineSlice,
  illegal,
  Invariants,
  type Game,
  type Part,
  type Scene,
  type Slice,
} from '../../../kernel/index.ts';
import { IXIANS } from '../sheet.ts';

export const HMS = 'hidden-mobile-stronghold';

/** The pieces that it may point at. */
export const SITES: readonly PieceId[] = PIECES.filter(({ territory }) => !isStronghold(territory)).map(({ id }) => id);

/** The piece that it points at; null until it is placed. */
export const pointer: Slice<PieceId | null> = defineSlice({
  id: 'hms',
  zone: 'table',
  schema: z.enum(SITES, 'not a sector of a territory that is no stronghold').nullable(),
  initial: () => null,
});

/** Whether the first storm has yet to finish. */
export function isOpening({ table }: Scene): boolean {
  return table.phase === 'setup' || (table.turn === 1 && table.phase === 'storm');
}

/** @rule hms.stronghold */
const joinMap: Part = AddedPlaces.on(({ table }, _query, annexes) => {
  const gate = pointer.get(table);
  return gate === null ? annexes : [...annexes, { place: HMS, gate }];
});

/** @rule hms.shipping */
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
  PositionStaged.on((game) => {
    if (pointer.get(game.table) === null && !isOpening(game)) pointer.set(game.table, POLAR_SINK);
  }),
];
