import { expect, test } from 'vitest';
import { engine } from '../../engine/index.ts';
import { respell } from '../../engine/kernel/respell.ts';
import { must, sample, samplesOf } from './games.ts';

const NAMES = { 'tueks-sietch': 'Tuek’s Sietch', 'polar-sink': 'Polar Sink', guild: 'Spacing Guild', karama: 'Karama' };
const ID = /^[a-z][a-z0-9.:-]*$/;

const RESPELLINGS = {
  'quoted numbers': (value) => (typeof value === 'number' ? String(value) : value),
  capitals: (value) => (typeof value === 'string' && ID.test(value) ? value.toUpperCase() : value),
  'trailing spaces': (value) => (typeof value === 'string' && ID.test(value) ? `${value} ` : value),
  'display names': (value) => (typeof value === 'string' && NAMES[value]) || value,
};

const SAVES = samplesOf('save');
const edited = (change) => {
  const json = JSON.parse(sample(SAVES[0]));
  change(json.state, json.state.ruleset.factions[0]);
  return engine.load(JSON.stringify(json));
};

test.for(Object.keys(RESPELLINGS))('a save with %s opens as the clean one does', (kind) => {
  for (const clean of SAVES.map(sample)) {
    const respelt = JSON.stringify(JSON.parse(clean), (_key, value) => RESPELLINGS[kind](value));
    expect(JSON.parse(respelt)).not.toEqual(JSON.parse(clean));
    expect(must(engine.load(respelt))).toEqual(engine.load(clean));
  }
});

test('a key in another letter case is read, but two spellings of one key are refused', () => {
  const capitalised = edited(({ own }, seat) => {
    own[seat.toUpperCase()] = own[seat];
    delete own[seat];
  });
  expect(capitalised).toEqual(engine.load(sample(SAVES[0])));
  const doubled = edited(({ table }) => void (table.Turn = table.turn + 1));
  expect(doubled.refusal.message).toContain('"Turn"');
});

test('what is no respelling is still refused, with its path', () => {
  expect(edited(({ table }) => void (table.turn = 'three')).refusal.message).toContain('table.turn');
  expect(edited(({ own }, seat) => void (own[seat].spice = '-5')).refusal.message).toContain('.spice');
});

test("a player's words and the engine's sentences stay as written", () => {
  const words = [{ text: 'Karama' }, { text: '3' }, { cargo: 'Atreides would ship 5 forces' }];
  expect(respell(words, engine.packs)).toEqual(words);
});
