import { stringify } from 'yaml';
import {
  deadLeadersOf,
  distinct,
  engine,
  PHASE_NAMES,
  reservesOf,
  spiceAt,
  stackAt,
  stacksOf,
  type Group,
  type Rules,
  type Seat,
  type State,
} from '../../../engine/internal.ts';
import { groupText, namesOf } from '../table/words.ts';
import { PACK_CONTROLS } from './controls.ts';
import { forcesSpec } from './edits.ts';
import type { Path } from './paths.ts';

/** Something that differs between the staged position and the end of play, and that a fixture can expect. */
export interface PositionChange {
  key: string;
  /** Where it stands in an `expect`. */
  path: Path;
  value: unknown;
  seat: Seat | null;
  label: string;
  before: string;
  after: string;
}

type Reading = [value: unknown, words: string];
type Gauge = [path: Path, label: string, read: (state: State) => Reading];

const count = (value: number): Reading => [value, String(value)];

function names(rules: Rules, ids: readonly string[]): Reading {
  return [ids.toSorted(), namesOf(rules, ids.toSorted()) || 'none'];
}

function forces(group: Group & { advisors?: boolean } = { normal: 0, elite: 0 }): Reading {
  const spec = forcesSpec(group.advisors ? { advisors: group.normal } : { normal: group.normal, elite: group.elite });
  return [spec ?? 0, `${groupText(group)}${group.advisors ? ' as advisors' : ''}`];
}

function packGauges(packsOf: (state: State) => Record<string, unknown>, end: State): Gauge[] {
  const words = (value: unknown): string =>
    value === null ? 'none' : stringify(value, { collectionStyle: 'flow', lineWidth: 0 }).trim();
  return PACK_CONTROLS.flatMap(({ expectable = [] }) => expectable)
    .filter(([{ id }]) => id in packsOf(end))
    .map(([{ id }, label]) => [['packs', id], label, (state) => [packsOf(state)[id], words(packsOf(state)[id])]]);
}

function seatGauges(rules: Rules, seat: Seat, start: State, end: State): Gauge[] {
  const places = distinct([start, end].flatMap(({ table }) => stacksOf({ rules, table }, seat).map(({ at }) => at)));
  const ally = (id: Seat | null): Reading => [id, id ? rules.name(id) : 'none'];
  return [
    [['spice'], 'Spice', ({ own }) => count(own[seat].spice)],
    ...places.map((at): Gauge => [
      ['forces', at],
      `Forces in ${rules.name(at)}`,
      ({ table }) => forces(stackAt({ rules, table }, seat, at)),
    ]),
    [['reserves'], 'Reserves', ({ table }) => forces(reservesOf({ rules, table }, seat))],
    [['tanks'], 'Forces in the Tanks', ({ table }) => forces(table.players[seat].tanks)],
    [['hand'], 'Hand', ({ own }) => names(rules, own[seat].hand)],
    [['traitors'], 'Traitors', ({ own }) => names(rules, own[seat].traitors)],
    [['leaders'], 'Living leaders', ({ own }) => names(rules, own[seat].leaders)],
    [['dead'], 'Dead leaders', ({ table, own }) => names(rules, deadLeadersOf({ rules, table, seat, own: own[seat] }))],
    [['ally'], 'Ally', ({ table }) => ally(table.players[seat].ally)],
    [['bribes'], 'Bribes waiting', ({ table }) => count(table.players[seat].bribes)],
    [['aid'], 'Spice set aside by its ally', ({ own }) => count(own[seat].aid)],
    ...packGauges(({ own }) => own[seat].packs, end),
  ];
}

function tableGauges(rules: Rules, start: State, end: State): Gauge[] {
  const places = distinct([start, end].flatMap(({ table }) => table.spice.map(({ at }) => at)));
  return [
    [['turn'], 'Turn', ({ table }) => count(table.turn)],
    [['phase'], 'Phase', ({ table }) => [table.phase, PHASE_NAMES[table.phase]]],
    [['storm'], 'Storm sector', ({ table }) => count(table.storm)],
    [['shield-wall'], 'Shield Wall', ({ table }) => [table.shieldWall, table.shieldWall ? 'standing' : 'destroyed']],
    ...places.map((at): Gauge => [
      ['spice', at],
      `Spice in ${rules.name(at)}`,
      ({ table }) => count(spiceAt({ rules, table }, at)),
    ]),
    [['discards'], 'Treachery discards', ({ hidden }) => names(rules, hidden.treacheryDiscards)],
    [['removed'], 'Cards out of the game', ({ table }) => names(rules, table.removedCards)],
    [['winners'], 'Winners', ({ table }) => names(rules, table.outcome?.winners ?? [])],
    [['awaiting'], 'Waiting for', (state) => names(rules, state === start ? [] : engine.awaiting(state))],
    ...packGauges(({ table }) => table.packs, end),
  ];
}

export function changesBetween(start: State, end: State): PositionChange[] {
  const rules = engine.rulesFor(end.ruleset);
  const read = (seat: Seat | null, gauges: Gauge[]): PositionChange[] =>
    gauges.flatMap(([inner, label, gauge]) => {
      const [[, before], [value, after]] = [gauge(start), gauge(end)];
      const path = seat ? [seat, ...inner] : inner;
      return before === after ? [] : { key: path.join('.'), path, value, seat, label, before, after };
    });
  return [
    ...rules.seats.flatMap((seat) => read(seat, seatGauges(rules, seat, start, end))),
    ...read(null, tableGauges(rules, start, end)),
  ];
}
