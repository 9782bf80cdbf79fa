import * as z from 'zod';
import { seatsPresent, secret, territorySchema, type TerritoryId } from '../../../board/index.ts';
import {
  attempt,
  choice,
  defineEffect,
  defineModifier,
  defineOption,
  definePower,
  denyPower,
  illegal,
  pendingUses,
  seatedSchema,
  type EffectDef,
  type Fields,
  type FrameDef,
  type Game,
  type Modifier,
  type Part,
  type Power,
  type Refusal,
  type Scene,
  type Seated,
  type Sight,
  type Use,
} from '../../../kernel/index.ts';
import { BeforeVictoryCheck } from '../../../phases/index.ts';
import { MORITANI } from '../sheet.ts';
import { terrorEvents } from './events.ts';
import { canHoldTerror, licenceOf, licensedSite, terrorStrongholds } from './sites.ts';
import {
  layTerror,
  liftTerror,
  stackSize,
  terrorFaces,
  terrorSchema,
  terrorSigns,
  terrorSupply,
  terrorTokens,
  type Terror,
} from './stock.ts';

const Used: EffectDef = defineEffect('terror-placed', 'phase');

interface Planting {
  /** Never shown. */
  face: Terror;
  /** Null for a token from supply. */
  from: TerritoryId | null;
  to: TerritoryId;
  turn: number;
  /** Set where a licence has lifted the limits on its site. */
  licensed?: true;
}

export function siteOfTerror({ own }: Sight, face: Terror): TerritoryId | null {
  return Object.entries(terrorFaces.get(own)).find(([, stack]) => stack.includes(face))?.[0] ?? null;
}

/** Whether the Mentat placement may go to a stronghold that has a token. */
export const MayStackTerror: Modifier<void, boolean> = defineModifier('mentat', 'MayStackTerror');

function isFree(scene: Scene, land: TerritoryId): boolean {
  return stackSize(scene, land) === 0 || MayStackTerror.apply(scene, undefined, false);
}

function hasFreeSite(scene: Scene): boolean {
  return terrorStrongholds(scene).some((land) => isFree(scene, land));
}

function crowding(scene: Scene): Refusal | undefined {
  return hasFreeSite(scene) ? undefined : illegal('terror.ordinary-placement', 'Every stronghold has a Terror token.');
}

/**
 * The storm, forces and Ambassadors make no difference, and fixed strongholds are the only sites.
 * @rule terror.ordinary-placement
 * @rule terror.site-storm
 * @rule terror.site-ignores-forces
 * @rule terror.no-homeworlds
 * @rule terror.site-not-hms
 */
function siteField(sight: Sight, face: Terror): Fields<TerritoryId> {
  const claim = 'terror.ordinary-placement';
  const check = (land: TerritoryId): Refusal | undefined =>
    !isFree(sight, land) || land === siteOfTerror(sight, face)
      ? illegal(claim, `${sight.rules.name(land)} has a Terror token.`)
      : undefined;
  return choice({
    name: 'at',
    label: 'In',
    claim,
    of: 'territory',
    values: terrorStrongholds(sight),
    outside: 'Terror goes only to a stronghold on Arrakis that does not move.',
    check,
  });
}

/** @rule cancel.malformed-save */
function loadProblem(game: Game, { owner, data }: Use<Planting>): string | undefined {
  if (owner !== MORITANI || data.turn !== game.table.turn || game.table.phase !== 'mentat')
    return 'Terror is placed by Moritani, in this Mentat Pause';
  const stray = [data.to, data.from].find((land) => land !== null && !canHoldTerror(game, land));
  if (stray) return `"${stray}" could never take a Terror token`;
  const site = siteOfTerror(game.sight(MORITANI), data.face);
  if (site !== null && site !== data.from) return 'that Terror token is somewhere else';
  return Used.has(game) ? "this turn's placement is already used" : undefined;
}

const plant: Power<Planting> = definePower({
  id: 'terror.placement',
  schema: z.strictObject({
    face: terrorSchema,
    from: territorySchema.nullable(),
    to: territorySchema,
    turn: z.int(),
    licensed: z.literal(true).optional(),
  }),
  loadProblem,
  touches: (scene, { to }) => seatsPresent(scene, to),
  /** @rule terror.placement */
  resolve(game, { data: { face, from, to, licensed } }) {
    Used.set(game, null);
    // A token revealed while the window was open is no longer there to move.
    const sight = game.sight(MORITANI);
    if (
      (!isFree(game, to) && !licensed) ||
      (from === null ? terrorSigns.get(game.table).spent.includes(face) : stackSize(game, from) === 0)
    )
      return;
    layTerror(
      game,
      to,
      from === null ? face : liftTerror(game, from, Math.max(0, terrorFaces.get(sight.own)[from].indexOf(face))),
    );
    game.tell(MORITANI, from === null ? terrorEvents.placed({ to }) : terrorEvents.moved({ from, to }));
  },
  /**
   * @rule cancel.moritani-denial
   * @rule cancel.moritani-denial.no-loss
   * @rule cancel.denial-needs-no-legality
   */
  deny(game, use) {
    Used.set(game, null);
    denyPower(game, use, terrorEvents.placementDenied());
  },
});

const Plant: FrameDef<Seated> = defineOption({
  kind: 'place-terror',
  schema: seatedSchema,
  title: () => 'Moritani may place a Terror token, or move one.',
  stands: (scene) =>
    terrorSigns.get(scene.table).spent.length < terrorTokens.in(scene.rules).length &&
    (hasFreeSite(scene) || licenceOf(scene)?.possible(scene) === true),
  form: {
    type: 'place-terror',
    label: 'Place or move a Terror token',
    claim: 'terror.placement',
    barred: (sight) => (licenceOf(sight)?.held(sight) && terrorSupply(sight).length > 0 ? undefined : crowding(sight)),
    *fields(sight) {
      const supply = terrorSupply(sight);
      const values = [...supply, ...Object.values(terrorFaces.get(sight.own)).flat()];
      const face = yield* choice({
        name: 'token',
        label: 'Token',
        claim: 'terror.supply',
        of: 'terror',
        values,
        outside: 'That token is out of the game.',
        check: (token) => (supply.includes(token) ? undefined : crowding(sight)),
      });
      const site = supply.includes(face)
        ? yield* licensedSite(sight, (used) => (used ? undefined : crowding(sight)))
        : undefined;
      return { face, to: site ?? (yield* siteField(sight, face)), licensed: site !== undefined };
    },
  },
  /** @rule cancel.prediction-secret */
  run(game, { seat }, { face, to, licensed }) {
    const from = siteOfTerror(game.sight(seat), face);
    if (licensed) licenceOf(game)?.spend(game);
    // Naming a token tells whether it comes from supply or from the board.
    game.tell(seat, terrorEvents.chosen(), [secret.slice(terrorFaces.id)]);
    const intent =
      from === null
        ? `place a Terror token in ${game.name(to)}`
        : `move a Terror token from ${game.name(from)} to ${game.name(to)}`;
    attempt(game, plant.use(seat, intent, { face, from, to, turn: game.table.turn, ...(licensed && { licensed }) }));
  },
});

/**
 * @rule cancel.moritani-denial.order
 * @rule cancel.both-modes
 */
const offerPlacement: Part = BeforeVictoryCheck.on((game) => game.push(Plant, { seat: MORITANI }), 'place');

export function isTerrorBeingPlaced(game: Game): boolean {
  return pendingUses(game, plant).length > 0;
}

export const terrorPlacement: Part[] = [Used, plant, Plant, offerPlacement];
