import * as z from 'zod';
import { ANNEX_IDS, distinct, AfterStaging, TERRITORY_IDS, without, type TerritoryId } from '../../../board/index.ts';
import {
  defineComponents,
  defineSlice,
  Invariants,
  type Components,
  type Game,
  type Own,
  type Part,
  type Scene,
  type Sight,
  type Slice,
} from '../../../kernel/index.ts';
import { MORITANI } from '../sheet.ts';
import { canHoldTerror } from './sites.ts';

/** @rule terror.inventory */
export const TERRORS = ['assassination', 'atomics', 'extortion', 'robbery', 'sabotage', 'sneak-attack'] as const;
export type Terror = (typeof TERRORS)[number];

export const terrorSchema: z.ZodType<Terror> = z.enum(TERRORS);

export const terrorTokens: Components<Terror> = defineComponents('Terror token', () => TERRORS);

/** The faces of the tokens on the board, by territory. */
export type TerrorFaces = Record<TerritoryId, Terror[]>;

/** What everybody sees of the tokens. */
export interface TerrorSigns {
  stacks: Record<TerritoryId, number>;
  /** Revealed tokens, which are out of the game. */
  spent: Terror[];
}

/** @rule terror.face-down */
export const terrorFaces: Slice<TerrorFaces, Own> = defineSlice<TerrorFaces>({
  id: 'terror',
  zone: { seats: [MORITANI] },
  schema: z.record(z.string(), z.array(terrorSchema).min(1)),
  initial: () => ({}),
  vary: (faces) =>
    Object.fromEntries(
      Object.entries(faces).map(([land, stack]) => [
        land,
        stack.map((face) => TERRORS[(TERRORS.indexOf(face) + 1) % TERRORS.length]),
      ]),
    ),
});

export const terrorSigns: Slice<TerrorSigns> = defineSlice({
  id: 'terror-signs',
  zone: 'table',
  schema: z.strictObject({
    stacks: z.record(z.string(), z.int().positive()).default({}),
    spent: z.array(terrorSchema).default([]),
  }),
  initial: () => ({ stacks: {}, spent: [] }),
});

/** Tokens that left the game unrevealed. */
export const buriedTerror: Slice<Terror[], Own> = defineSlice({
  id: 'terror-removed',
  zone: { seats: [MORITANI] },
  schema: z.array(terrorSchema),
  initial: () => [],
});

function accountedFor({ table, own }: Sight): Terror[] {
  return [...Object.values(terrorFaces.get(own)).flat(), ...terrorSigns.get(table).spent, ...buriedTerror.get(own)];
}

/**
 * @rule terror.inventory
 * @rule terror.supply
 */
export function terrorSupply(sight: Sight): Terror[] {
  return without(terrorTokens.in(sight.rules), accountedFor(sight));
}

export function stackSize({ table }: Scene, land: TerritoryId): number {
  return terrorSigns.get(table).stacks[land] ?? 0;
}

const BOARD_ORDER = [...TERRITORY_IDS, ...ANNEX_IDS];

function countStacks(faces: TerrorFaces): TerrorSigns['stacks'] {
  return Object.fromEntries(BOARD_ORDER.flatMap((land) => (faces[land] ? [[land, faces[land].length]] : [])));
}

/**
 * The table is shown counts alone, in board order, so that nothing follows a token from place to place.
 * @rule terror.face-down
 * @rule grumman.stack-view
 */
function showStacks(game: Game): void {
  terrorSigns.get(game.table).stacks = countStacks(terrorFaces.get(game.own(MORITANI)));
}

export function layTerror(game: Game, land: TerritoryId, face: Terror): void {
  const faces = terrorFaces.get(game.own(MORITANI));
  faces[land] = [...(faces[land] ?? []), face];
  showStacks(game);
}

/** Takes a token off the board, which leaves it in supply unless it is then spent. */
export function liftTerror(game: Game, land: TerritoryId, index: number): Terror {
  const faces = terrorFaces.get(game.own(MORITANI));
  const [face] = faces[land].splice(index, 1);
  if (faces[land].length === 0) delete faces[land];
  showStacks(game);
  return face;
}

/** @rule grumman.stack-integrity */
function tokensAddUp(game: Game): string | undefined {
  const sight = game.sight(MORITANI);
  const all = accountedFor(sight);
  if (distinct(all).length < all.length) return 'a Terror token is in two places';
  const faces = terrorFaces.get(sight.own);
  const stray = Object.keys(faces).find((land) => !canHoldTerror(game, land));
  if (stray) return `a Terror token is in "${stray}", which is no stronghold`;
  const shown = terrorSigns.get(game.table).stacks;
  const agree = distinct([...Object.keys(faces), ...Object.keys(shown)]).every(
    (land) => faces[land]?.length === shown[land],
  );
  return agree ? undefined : 'the Terror stacks on show are not those that are there';
}

export const terrorStock: Part[] = [
  terrorTokens,
  terrorFaces,
  terrorSigns,
  buriedTerror,
  Invariants.add(tokensAddUp),
  AfterStaging.on(showStacks),
];
