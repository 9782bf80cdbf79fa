import {
  choice,
  defineModifier,
  defineTally,
  defineTrigger,
  illegal,
  type Fields,
  type Game,
  type Modifier,
  type Refusal,
  type Scene,
  type Seat,
  type Sight,
  type Tally,
  type Trigger,
} from '../kernel/index.ts';
import { boardEvents } from './events.ts';
import { returnToReserves, takeGroup } from './forces.ts';
import { groupFields } from './group-fields.ts';
import { revivableLeaders, reviveLeader } from './leaders.ts';
import { sizeOf, smallestOf } from './presence.ts';
import { FORCES_PER_FACTION } from './sheets.ts';
import type { Group, LeaderId } from './zones.ts';

export interface Revived {
  seat: Seat;
  group: Group;
  /** `normal` uses the seat's own allowance, `funded` an ally's extra one, and `card` neither. */
  source: 'normal' | 'funded' | 'card';
  /** How many were free revivals. Those that a card returns cost nothing, but are not. */
  free: number;
  /** Those that the seat itself paid for, by type. */
  bought?: Group;
  /** The rule that returned them. */
  claim: string;
}

export const AfterForcesRevived: Trigger<Revived> = defineTrigger('any', 'AfterForcesRevived');

/** The accounts of one revival, of forces or of a leader. */
export interface RevivalAccount extends Pick<Revived, 'free'> {
  payer: Seat;
  spice: number;
  cause?: 'ghola-card';
}

/** Fires just ahead of the return itself, so that income is settled before anything that the return sets off. */
export const BeforeRevival = defineTrigger<RevivalAccount>('any', 'BeforeRevival').inStages('collect', 'bank');

export const StarredRevived: Tally = defineTally('starred-revived', 'turn');

/** How many starred forces a seat may revive in a turn of the Advanced game. */
export const StarredLimit: Modifier<Seat, number> = defineModifier('any', 'StarredLimit');

/**
 * One tally serves every source of revival.
 * @rule faction.starred-revival
 * @rule faction.starred-revival-cap
 * @rule ambassador.tleilaxu-elite-cap
 * @rule tleilaxu.limit.elites
 */
function starredLeft(scene: Scene, seat: Seat): number {
  return StarredLimit.apply(scene, seat, 1) - StarredRevived.of(scene, seat);
}

/** The Basic game has no cap, even where Homeworlds bring starred forces into it. */
export function starredRoom(scene: Scene, seat: Seat): number {
  return scene.rules.advanced ? starredLeft(scene, seat) : FORCES_PER_FACTION;
}

export function starredRefusal(scene: Scene, seat: Seat, { elite }: Group): Refusal | undefined {
  return elite <= starredRoom(scene, seat)
    ? undefined
    : illegal('faction.starred-revival', 'Only one starred force returns each turn.');
}

/**
 * The one way from the Tanks to reserves.
 * @rule deploy.sources
 * @rule deploy.payer-allowance
 */
export function reviveForces(game: Game, revived: Revived): void {
  const { seat, group, claim } = revived;
  takeGroup(game.table.players[seat].tanks, group);
  returnToReserves(game, seat, group);
  StarredRevived.add(game, seat, group.elite);
  game.tell(seat, boardEvents.forcesRevived({ seat, group: { normal: group.normal, elite: group.elite } }, claim));
  AfterForcesRevived.fire(game, revived);
}

/** A free return of one leader, or of some forces. */
export type FreeReturn = { leader: LeaderId } | { group: Group };

const FORCES_INSTEAD = 'none';

function forcesRefusal(sight: Sight, claim: string): Refusal | undefined {
  const { tanks } = sight.table.players[sight.seat];
  return sizeOf(tanks) === 0
    ? illegal(claim, 'No forces are in the Tanks.')
    : starredRefusal(sight, sight.seat, smallestOf(tanks));
}

/** Why a seat has nothing that a free return could bring back. */
export function freeReturnRefusal(sight: Sight, claim: string): Refusal | undefined {
  return revivableLeaders(sight).length > 0 ? undefined : forcesRefusal(sight, claim);
}

/** Asks for any one dead leader or, failing that, for up to `limit` forces. */
export function* freeReturnFields(sight: Sight, limit: number, claim: string): Fields<FreeReturn> {
  const leader = yield* choice({
    name: 'leader',
    label: 'Leader',
    claim,
    of: 'leader',
    values: [...revivableLeaders(sight), FORCES_INSTEAD],
    names: { [FORCES_INSTEAD]: 'None: revive forces' },
    outside: 'That leader is not in the Tanks.',
    fallback: FORCES_INSTEAD,
    check: (id) => (id === FORCES_INSTEAD ? forcesRefusal(sight, claim) : undefined),
  });
  if (leader !== FORCES_INSTEAD) return { leader };
  const check = (group: Group): Refusal | undefined =>
    sizeOf(group) > limit
      ? illegal(claim, `At most ${limit} forces return this way.`)
      : starredRefusal(sight, sight.seat, group);
  return { group: yield* groupFields(sight, { available: sight.table.players[sight.seat].tanks, claim, check }) };
}

export function returnFree(
  game: Game,
  seat: Seat,
  chosen: FreeReturn,
  claim: string,
  cause?: RevivalAccount['cause'],
): void {
  BeforeRevival.fire(game, { payer: seat, spice: 0, free: 0, cause });
  if ('leader' in chosen) reviveLeader(game, seat, chosen.leader, claim);
  else reviveForces(game, { seat, group: chosen.group, source: 'card', free: 0, claim });
}
