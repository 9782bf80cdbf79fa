import * as z from 'zod';
import {
  ANNEX_IDS,
  distancesFrom,
  distinct,
  inStorm,
  PIECE_IDS,
  pieceSchema,
  STRONGHOLDS,
  type PieceId,
} from '../../../board/index.ts';
import { choice, illegal, yesOrNo, type Fields, type Refusal, type Scene } from '../../../kernel/index.ts';
import { strongholdRoute } from './rulings.ts';
import { pointer, SITES, siteSchema } from './stronghold.ts';

/** A move of the Hidden Mobile Stronghold. */
export interface Course {
  /** A piece of each territory on the way. */
  via: PieceId[];
  to: PieceId;
  collect: boolean;
}

export const courseSchema: z.ZodType<Course> = z.strictObject({
  via: z.array(pieceSchema).max(2),
  to: siteSchema,
  collect: z.boolean(),
});

/** How far it may go, and by which rule. */
export interface Allowance {
  territories: number;
  claim: string;
}

export const DIRECT = 'direct';
const WAYPOINT_FIELDS = ['via', 'next'] as const;

export function berthOf({ table }: Scene): PieceId {
  return pointer.get(table) as PieceId;
}

/** @rule q.hms-route */
export function sailingDistances(scene: Scene, from: PieceId, range: number): Map<PieceId, number> {
  const closed = strongholdRoute.in(scene) === 'around' ? [...ANNEX_IDS, ...STRONGHOLDS] : ANNEX_IDS;
  return distancesFrom(scene, from, range, closed);
}

/** @rule hms.move.storm */
export function stormBound(scene: Scene, at: PieceId): Refusal | undefined {
  return inStorm(scene, at) ? illegal('hms.move.storm', `${scene.rules.name(at)} is in the storm.`) : undefined;
}

/** @rule hms.move */
function destinationField(scene: Scene, { territories, claim }: Allowance): Fields<PieceId> {
  const reach = sailingDistances(scene, berthOf(scene), territories);
  const check = (at: PieceId): Refusal | undefined => {
    if (!SITES.includes(at)) return illegal('hms.move', 'It cannot stop at a stronghold.');
    if (at === berthOf(scene)) return illegal('hms.move', 'It points there already.');
    const tooFar = illegal(claim, `No route clear of the storm leads there within ${territories} territories.`);
    return stormBound(scene, at) ?? (reach.has(at) ? undefined : tooFar);
  };
  return choice({ name: 'to', label: 'To', claim, of: 'piece', values: PIECE_IDS, check });
}

/**
 * Left out, the way is a shortest one.
 * @rule hms.move
 */
function* waypointFields(scene: Scene, to: PieceId, { territories, claim }: Allowance): Fields<PieceId[]> {
  const via: PieceId[] = [];
  for (const name of WAYPOINT_FIELDS.slice(0, territories - 1)) {
    const here = via.at(-1) ?? berthOf(scene);
    const next = sailingDistances(scene, here, 1);
    const onward = sailingDistances(scene, to, territories - via.length - 1);
    const ways = [...onward.keys()].filter((at) => next.get(at) === 1);
    const legal = next.has(to) ? [DIRECT, ...ways] : ways;
    const astray = illegal(claim, `No open route of ${territories} territories goes that way.`);
    const check = (at: string): Refusal | undefined => {
      if (legal.includes(at)) return undefined;
      return at === DIRECT ? astray : (stormBound(scene, at) ?? astray);
    };
    const at = yield* choice({
      name,
      label: via.length === 0 ? 'By way of' : 'And then',
      claim,
      of: 'piece',
      values: [DIRECT, ...PIECE_IDS],
      names: { [DIRECT]: 'Straight there' },
      fallback: legal[0],
      check,
    });
    if (at === DIRECT) break;
    via.push(at);
  }
  return via;
}

/**
 * The spice along a course. Crossing sectors is free, so it reaches all of each territory that the storm does not cut off.
 * @rule hms.spice
 * @rule q.hms-spice
 */
export function pilesAlong(scene: Scene, { via, to }: Omit<Course, 'collect'>): PieceId[] {
  const swept = distinct([berthOf(scene), ...via, to].flatMap((at) => [...distancesFrom(scene, at, 0).keys()]));
  return swept.filter((at) => scene.table.spice.some((pile) => pile.at === at));
}

export function* courseFields(scene: Scene, allowance: Allowance): Fields<Course> {
  const to = yield* destinationField(scene, allowance);
  const via = yield* waypointFields(scene, to, allowance);
  const field = { name: 'collect', label: 'Collect the spice on the way', claim: 'hms.spice', fallback: true };
  return { via, to, collect: pilesAlong(scene, { via, to }).length > 0 && (yield* yesOrNo(field)) };
}
