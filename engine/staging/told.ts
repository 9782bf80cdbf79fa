// What a step expects of the events that it caused.
import { EventTypes, type GameEvent, type Rules } from '../kernel/index.ts';
import { verdictIn } from '../phases/index.ts';
import { show, type Checklist } from './checklist.ts';
import type { EventSpec, Expectation } from './fixture.ts';
import { FixtureError } from './places.ts';
import { seatNamed } from './position.ts';

/** The items that are left when the events are matched to them in order. */
function unmatched<T>(
  items: readonly T[],
  events: readonly GameEvent[],
  fits: (item: T, event: GameEvent) => boolean,
): T[] {
  const waiting = [...items];
  for (const event of events) if (waiting.length > 0 && fits(waiting[0], event)) waiting.shift();
  return waiting;
}

function checkCitations(list: Checklist, expected: Expectation, events: readonly GameEvent[]): void {
  const cited = events.map(({ claim }) => claim);
  if (expected.logged) {
    const found = unmatched(expected.logged, events, (claim, event) => claim === event.claim).length === 0;
    list.add('The log cites, in order', show(expected.logged), show(found ? expected.logged : cited), found);
  }
  for (const claim of expected['not-logged'] ?? [])
    list.same(`The log cites ${claim}`, 'no', cited.includes(claim) ? 'yes' : 'no');
}

function isLike({ type, faction, data = {} }: EventSpec, event: GameEvent): boolean {
  if (type !== event.type || (faction !== undefined && faction !== event.faction)) return false;
  return Object.entries(data).every(([key, value]) => key in event.data && show(value) === show(event.data[key]));
}

function checkEvents(list: Checklist, rules: Rules, specs: readonly EventSpec[], events: readonly GameEvent[]): void {
  for (const { type } of specs)
    if (!rules.find(EventTypes, type)) throw new FixtureError(`No pack in play has the event "${type}".`);
  const [missing] = unmatched(specs, events, isLike);
  const similar = events
    .filter(({ type }) => type === missing?.type)
    .map(({ type, faction, data }) => ({ type, faction, data }));
  list.add('Events, in order', show(missing ?? specs), show(missing ? similar : specs), !missing, { path: 'events' });
}

function checkBattle(
  list: Checklist,
  rules: Rules,
  expected: NonNullable<Expectation['battle']>,
  events: readonly GameEvent[],
): void {
  const verdict = verdictIn(events.toReversed());
  if (!verdict) return list.same('A battle was decided', 'yes', 'no');
  list.same('The battle was won by', expected.winner, verdict.winner);
  list.same('The battle was decided by', expected.by, verdict.by);
  for (const [name, total] of Object.entries(expected.totals ?? {})) {
    const seat = seatNamed(rules, name);
    list.same(`${rules.name(seat)}: battle total`, total, verdict.totals?.[seat]);
  }
}

export function checkTold(list: Checklist, rules: Rules, expected: Expectation, events: readonly GameEvent[]): void {
  checkCitations(list, expected, events);
  if (expected.events) checkEvents(list, rules, expected.events, events);
  if (expected.battle) checkBattle(list, rules, expected.battle, events);
}
