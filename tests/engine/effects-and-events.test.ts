import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createGame, load, packs, save } from '../../engine/internal.ts';
import { listFiles, PACKAGE_ROOT } from '../../tools/files.ts';

const { state } = createGame({ factions: ['atreides', 'emperor'], seed: 1 });
const loadWith = (id) =>
  load(save({ ...state, table: { ...state.table, effects: [{ id, seat: 'emperor', until: 'phase', value: 1 }] } }));

test('a save opens with an effect of its packs', () => {
  expect(loadWith('alliance-broken').ok).toBe(true);
  expect(loadWith('former-ally:atreides').ok).toBe(true);
});

test.each(['alliance-brokne', 'kulon'])(
  'a save with the effect "%s", which no pack in play defines, is refused',
  (id) => {
    expect(loadWith(id).refusal.message).toBe(`This save is damaged: no pack in play defines the effect "${id}".`);
  },
);

test('every set of events is listed by a pack, and no two types share a name', async () => {
  const files = listFiles(join(PACKAGE_ROOT, 'engine')).filter((file) => /(^|[/-])events\.ts$/.test(file));
  const modules = await Promise.all(files.map((file) => import(join(PACKAGE_ROOT, 'engine', file))));
  const types = modules.flatMap(Object.values).flatMap((set) => set.entries?.map(({ value }) => value) ?? []);
  const listed = packs.flatMap(({ parts, advanced = [] }) => [...parts, ...advanced].flatMap(({ entries }) => entries));
  const values = new Set(listed.map(({ value }) => value));
  expect(types.filter((type) => !values.has(type))).toEqual([]);
  expect(new Set(types.map(({ type }) => type)).size).toBe(types.length);
}, 60_000);
