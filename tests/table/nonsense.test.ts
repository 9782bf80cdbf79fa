// The table reads types and data, so nothing but its words may change when every sentence and label is nonsense.
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { afterEach, expect, test, vi } from 'vitest';
import { engine, EventTypes, Forms, packs, view } from '../../engine/internal.ts';
import { GameTable } from '../../site/src/table/GameTable.tsx';
import { planOf } from '../../tools/simulate/choices.ts';
import { botsFor, seatToAct, startOf } from '../../tools/simulate/game.ts';
import { matchOf } from '../../tools/simulate/plan.ts';

const NONSENSE = 'Brillig.';
const MODULES = packs.filter(({ kind }) => kind === 'module').map(({ id }) => id);
const MOMENTS_OF_A_KIND = 2;

afterEach(() => vi.restoreAllMocks());

function* relabelled(fields) {
  let next = fields.next();
  while (!next.done) next = fields.next(yield { ...next.value, label: NONSENSE });
  return next.value;
}

function scramble() {
  const entries = packs.flatMap(({ parts, advanced = [] }) => [...parts, ...advanced]).flatMap((part) => part.entries);
  const valuesAt = (wanted) => new Set(entries.filter(({ point }) => point === wanted).map(({ value }) => value));
  for (const type of valuesAt(EventTypes)) vi.spyOn(type, 'words').mockReturnValue(NONSENSE);
  for (const form of valuesAt(Forms)) {
    const { fields } = form;
    vi.spyOn(form, 'label', 'get').mockReturnValue(NONSENSE);
    if (fields) vi.spyOn(form, 'fields').mockImplementation((...given) => relabelled(fields(...given)));
  }
  for (const { effects = {} } of packs.flatMap(({ presentation = {} }) => [
    presentation,
    ...(presentation.shared ?? []),
  ]))
    for (const id of Object.keys(effects)) vi.spyOn(effects, id).mockReturnValue([NONSENSE, NONSENSE]);
}

/** Elements, classes and states, without generated ids or anything that is read out. */
function skeleton(html) {
  return html
    .replace(/dt-\d+/g, 'dt-id')
    .replace(/>[^<]+</g, '><')
    .replace(/ (title|aria-label|aria-description|placeholder)="[^"]*"/g, '')
    .split('<');
}

/** The table at the first moments of each question of a game, and after each battle. */
function tablesOf(match) {
  const bots = botsFor(match);
  const moments = [startOf(match)];
  const seen = new Map();
  const tables = [];
  for (let [{ state }] = moments; !state.table.outcome; { state } = moments.at(-1)) {
    const seat = seatToAct(engine.awaiting(state), moments.length);
    const own = view(state, seat);
    const fought = moments.at(-1).events.filter(({ kind }) => kind === 'battle');
    const kind = [own.question.claim, ...fought.map(({ type }) => type)].join();
    seen.set(kind, (seen.get(kind) ?? 0) + 1);
    if (seen.get(kind) <= MOMENTS_OF_A_KIND) {
      const recent = moments.slice(-12);
      const events = recent.flatMap((moment) => moment.events);
      const shown = { view: own, events, fresh: 0 };
      tables.push(render(h(GameTable, { ...shown, send() {} })));
    }
    moments.push(engine.apply(state, seat, bots[seat].act(own)));
  }
  return tables;
}

test.each([
  ['the classic six', { factions: ['atreides', 'bene-gesserit', 'emperor', 'fremen', 'guild', 'harkonnen'] }],
  ['the other six', { factions: ['choam', 'ecaz', 'ixians', 'moritani', 'richese', 'tleilaxu'], modules: MODULES }],
])('with %s, nonsense changes nothing at the table but its words', { timeout: 120_000 }, (_title, choices) => {
  const match = matchOf(planOf({ games: 1, seed: 'nonsense', mode: 'advanced', ...choices }), 1);
  const plain = tablesOf(match);
  scramble();
  const scrambled = tablesOf(match);
  expect(plain.join()).toContain('data-last-battle');
  expect(scrambled.join()).toContain(NONSENSE);
  expect(scrambled).toHaveLength(plain.length);
  plain.forEach((table, index) => expect(skeleton(scrambled[index])).toEqual(skeleton(table)));
});
