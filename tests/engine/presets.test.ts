import { expect, test } from 'vitest';
import { createGame, load, save } from '../../engine/index.ts';
import { everyRuling, presetQuery, readWholePreset } from '../../engine/preset-links.ts';
import { buildReport } from '../../tools/index.ts';
import { PACKAGE_ROOT } from '../../tools/files.ts';
import { PUBLISHER_KINDS } from '../../tools/report/vocabulary.ts';

const start = (more) => createGame({ factions: ['atreides', 'guild'], seed: 1, ...more });
const readings = (more) => start(more).state.ruleset.rulings;
const OURS = {
  name: 'Tuesday & co',
  base: 'treachery-online',
  rulings: {
    'first-storm-damage': 'harmless',
    'cyborg-karama': Object.keys(everyRuling().get('cyborg-karama').readings)[0],
  },
};

test('a preset moves the readings, and rulings override it', () => {
  expect(readings({ preset: 'publisher' })).toEqual(readings({}));
  const usual = readings({})['simultaneous-win'];
  expect(readings({ preset: 'treachery-online' })['simultaneous-win']).toBe('storm-order');
  expect(usual).not.toBe('storm-order');
  expect(readings({ preset: 'Treachery.online', rulings: { 'simultaneous-win': usual } })['simultaneous-win']).toBe(
    usual,
  );
});

test('a table’s link comes back whole, passes over absent factions, and lasts through a save', () => {
  const link = `https://example.org/dune/play/${presetQuery(OURS)}#top`;
  expect(readWholePreset(link).preset).toEqual(OURS);
  const { rulings } = load(save(start({ preset: link }).state)).state.ruleset;
  expect(rulings).toMatchObject({ 'first-storm-damage': 'harmless', 'simultaneous-win': 'storm-order' });
  expect(rulings).not.toHaveProperty('cyborg-karama');
});

test.each([
  ['landsrad', 'There is no preset "landsrad"'],
  ['https://example.org/play/', 'There is no preset'],
  ['?rulings=first-storm-damage', 'is not id:reading'],
  ['?rulings=first-storm-damage:harm', 'no reading "harm"'],
  ['?rulings=cyborg-karama:both', 'no reading "both" of "cyborg-karama"'],
  ['?rulings=first-storm:harmless', 'no ruling "first-storm"'],
])('the preset %s is refused', (text, words) => {
  expect(readWholePreset(text).refusal.message).toContain(words);
  expect(start({ preset: text }).refusal).toMatchObject({ code: 'bad-setup', message: expect.stringContaining(words) });
});

test('each preset plays what the audits say that its source holds', { timeout: 120_000 }, async () => {
  const { claims, sources } = await buildReport(PACKAGE_ROOT);
  const live = claims.filter(({ supersededBy }) => !supersededBy);
  const wrong = [];
  for (const [preset, holder] of Object.entries({ 'treachery-online': 'to', landsraad: 'llv' }))
    for (const ruling of everyRuling().values()) {
      const written = live.filter((claim) => claim.ruling === ruling.id).flatMap((claim) => claim.readings);
      const held = written.filter(({ holders, playable }) => playable && holders.includes(holder));
      const played = ruling.presets?.[preset];
      const agrees = played
        ? held.some(({ id }) => id === played)
        : held.length === 0 || held.some((each) => each.default);
      if (!agrees)
        wrong.push(`${ruling.id}: ${preset} plays ${played ?? 'the default'}, and holds ${held.map(({ id }) => id)}`);
    }
  const owed = ['to', ...sources.filter(({ kind }) => PUBLISHER_KINDS.includes(kind)).map(({ id }) => id)];
  for (const claim of live)
    for (const { id, playable, superseded, holders } of claim.readings)
      if (!playable && !superseded && holders.some((each) => owed.includes(each)))
        wrong.push(`${claim.id}: ${id} cannot be played`);
  // The one exception, which docs/presets.md gives.
  expect(wrong).toEqual(['q.nexus-reaction-window: freely cannot be played']);
});
