import * as z from 'zod';
import type { PieceId } from '../../board/index.ts';
import {
  defineComponents,
  defineSlice,
  seatSchema,
  type Components,
  type Hidden,
  type Own,
  type Rules,
  type Scene,
  type Seat,
  type Slice,
} from '../../kernel/index.ts';
import { LOCATIONS, ORNITHOPTER, SITE_TYPES, TOKENS, type TokenType } from './catalog.ts';

/** Tokens by the piece where they lie. */
export type Faces = Record<PieceId, string>;

export const siteSchema: z.ZodType<PieceId> = z.enum(Object.keys(SITE_TYPES), 'not a place where a token can lie');
export const locationSchema: z.ZodType<string> = z.enum(LOCATIONS, 'not a location');
const tokenSchema = z.enum(Object.values(TOKENS).flat(), 'not a Discovery token');
const facesSchema: z.ZodType<Faces> = z
  .record(z.string(), tokenSchema)
  .refine(
    (faces) => Object.entries(faces).every(([at, token]) => Object.hasOwn(SITE_TYPES, at) && fits(token, at)),
    'a token lies where none of its type can',
  );

export const discoveryTokens: Components<string> = defineComponents('Discovery token', () =>
  Object.values(TOKENS).flat(),
);

export function tokensOfType(rules: Rules, type: TokenType): string[] {
  return discoveryTokens.in(rules).filter((token) => TOKENS[type].includes(token));
}

export function fits(token: string, at: PieceId): boolean {
  return TOKENS[SITE_TYPES[at]].includes(token);
}

function otherFaces(faces: Faces): Faces {
  const next = (stock: readonly string[], token: string): string => stock[(stock.indexOf(token) + 1) % stock.length];
  return Object.fromEntries(Object.entries(faces).map(([at, token]) => [at, next(TOKENS[SITE_TYPES[at]], token)]));
}

/** Where tokens lie face down. */
export const buriedSites: Slice<PieceId[]> = defineSlice({
  id: 'discovery-sites',
  zone: 'table',
  schema: z.array(siteSchema),
  initial: () => [],
});

/** Which those tokens are. */
export const buriedFaces: Slice<Faces, Hidden> = defineSlice({
  id: 'discoveries',
  zone: 'hidden',
  schema: facesSchema,
  initial: () => ({}),
  vary: otherFaces,
});

/** Those of them that a seat has looked at. */
export const seenFaces: Slice<Faces, Own> = defineSlice({
  id: 'discoveries-seen',
  zone: { seats: 'all' },
  schema: facesSchema,
  initial: () => ({}),
  vary: otherFaces,
});

/** The piece that each revealed location lies in. */
export const locations: Slice<Record<string, PieceId>> = defineSlice({
  id: 'locations',
  zone: 'table',
  schema: z.record(z.string(), siteSchema),
  initial: () => ({}),
});

/** Locations that have been revealed since the last storm. */
export const newLocations: Slice<string[]> = defineSlice({
  id: 'new-locations',
  zone: 'table',
  schema: z.array(locationSchema),
  initial: () => [],
});

/** Tokens that have left the game. */
export const spentTokens: Slice<string[]> = defineSlice({
  id: 'discoveries-spent',
  zone: 'table',
  schema: z.array(tokenSchema),
  initial: () => [],
});

/** Who keeps the Ornithopter token, and the turn on which it was found. */
export const keptOrnithopter: Slice<{ holder: Seat; found: number } | null> = defineSlice({
  id: 'ornithopter-token',
  zone: 'table',
  schema: z.strictObject({ holder: seatSchema, found: z.int().positive() }).nullable(),
  initial: () => null,
});

/** Every token whose face is public. */
export function revealedTokens({ table }: Pick<Scene, 'table'>): string[] {
  const kept = keptOrnithopter.get(table) ? [ORNITHOPTER] : [];
  return [...Object.keys(locations.get(table)), ...spentTokens.get(table), ...kept];
}
