// Writes what is known as a phase opens in a fixture's words. Secrets that are not known are left at their defaults.
import {
  distanceAhead,
  homeByKind,
  leaderDiscs,
  leaderOf,
  PLAYER_CIRCLES,
  stacksOf,
  stormOrder,
  without,
  type Group,
} from '../../board/index.ts';
import { engine } from '../../instance.ts';
import { initialSlices, Rulings, type Own, type Scene, type Seat, type ZoneName } from '../../kernel/index.ts';
import { canonical, type Opening } from '../../replay.ts';
import type { ForcesSpec, Position, SeatPosition } from '../fixture.ts';

const ATOMICS = 'family-atomics';

/** Without the entries that say nothing. */
function stated<T extends object>(all: T): T {
  const says = (value: unknown): boolean =>
    value !== undefined && (typeof value !== 'object' || value === null || Object.keys(value).length > 0);
  return Object.fromEntries(Object.entries(all).filter(([, value]) => says(value))) as T;
}

function forcesSpec({ normal, elite }: Group, advisors = false): ForcesSpec | undefined {
  if (advisors) return { advisors: normal };
  return elite > 0 ? stated({ normal: normal || undefined, elite }) : normal || undefined;
}

/** With Homeworlds, the forces that wait at home are reserves. */
function forcesOf(scene: Scene, seat: Seat): SeatPosition['forces'] {
  const home = homeByKind(scene, seat);
  const away = stacksOf(scene, seat).map(({ at, normal, elite, advisors }) => [
    at,
    forcesSpec({ normal: at === home.normal ? 0 : normal, elite: at === home.elite ? 0 : elite }, advisors),
  ]);
  return stated(Object.fromEntries(away) as Record<string, ForcesSpec>);
}

function slicesOf({ rules }: Scene, zone: ZoneName, packs: Record<string, unknown> = {}): Record<string, unknown> {
  const initial = initialSlices(rules, zone);
  return Object.fromEntries(Object.entries(packs).filter(([id, value]) => canonical(value) !== canonical(initial[id])));
}

/** A leader whose faction has no seat, as the Duke's may not, is listed under the first. */
function leadersOf(scene: Scene, seat: Seat): string[] {
  const { seats } = scene.rules;
  return leaderDiscs.in(scene.rules).filter((leader) => {
    const { faction } = leaderOf(scene, leader);
    return seat === (seats.includes(faction) ? faction : seats[0]);
  });
}

function holdings(scene: Scene, seat: Seat, own: Own): SeatPosition {
  return {
    spice: own.spice,
    hand: own.hand,
    traitors: own.traitors,
    buried: own.buried,
    'revival-round': own.revivalRound,
    packs: slicesOf(scene, { seat }, own.packs),
  };
}

function seatPosition(scene: Scene, seat: Seat, own: Own | undefined, usualCircle: number): SeatPosition {
  const { players, deadLeaders, deaths } = scene.table;
  const { circle, tanks, ally, alliedOn, bribes, shownTraitors } = players[seat];
  const leaders = leadersOf(scene, seat);
  const usualDeaths = (leader: string): number => Number(deadLeaders.includes(leader));
  return stated({
    circle: circle === usualCircle ? undefined : circle,
    forces: forcesOf(scene, seat),
    tanks: forcesSpec(tanks),
    dead: deadLeaders.filter((leader) => leaders.includes(leader)),
    deaths: Object.fromEntries(
      Object.entries(deaths).filter(([id, n]) => leaders.includes(id) && n !== usualDeaths(id)),
    ),
    ally: ally ?? undefined,
    'allied-on': alliedOn || undefined,
    bribes: bribes || undefined,
    'shown-traitors': shownTraitors,
    ...(own && holdings(scene, seat, own)),
  });
}

function gameOf({ rules, table }: Scene, seats: readonly Seat[]): Position {
  const { ruleset } = rules;
  const readings = rules.all(Rulings).flatMap(({ id, formerly, default: usual }) => {
    const reading = ruleset.rulings[id] ?? formerly ?? usual(ruleset);
    return reading === usual(ruleset) ? [] : [[id, reading] as const];
  });
  return { seats: [...seats], modules: ruleset.modules, rulings: Object.fromEntries(readings), phase: table.phase };
}

export function positionOf(opening: Opening): Position {
  const { table, own, hidden, random } = opening;
  const scene = { rules: engine.rulesAt(opening), table };
  if (table.phase === 'setup')
    return stated({ ...gameOf(scene, opening.ruleset.factions), shuffled: random && true, random });
  const seats = stormOrder(scene);
  const circles = PLAYER_CIRCLES.toSorted((a, b) => distanceAhead(table.storm, a) - distanceAhead(table.storm, b));
  const spread = seats.some((seat, index) => table.players[seat].circle !== circles[index]);
  return stated({
    ...gameOf(scene, seats),
    turn: table.turn,
    storm: table.storm,
    dialers: table.dialers,
    'shield-wall': table.shieldWall && undefined,
    spice: Object.fromEntries(table.spice.map(({ at, amount }) => [at, amount])),
    'last-blows': table.lastBlows.filter((at) => at !== null),
    discards: hidden?.treacheryDiscards ?? (table.lastDiscard === null ? [] : [table.lastDiscard]),
    removed: without(table.removedCards, table.shieldWall ? [] : [ATOMICS]),
    'spice-discards': table.spiceDiscards,
    effects: table.effects.map(({ id, seat, until, value }) =>
      stated({ id, seat: seat ?? undefined, until, value: value === 1 ? undefined : value }),
    ),
    'treachery-deck': hidden?.treacheryDeck,
    'spice-deck': hidden?.spiceDeck,
    'traitor-deck': hidden?.traitorDeck,
    random: random && { key: random.key, counter: random.counter },
    packs: { ...slicesOf(scene, 'table', table.packs), ...slicesOf(scene, 'hidden', hidden?.packs) },
    ...Object.fromEntries(
      seats.map((seat, index) => [seat, seatPosition(scene, seat, own[seat], spread ? 0 : circles[index])]),
    ),
  });
}
