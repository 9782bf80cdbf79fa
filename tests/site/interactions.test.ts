import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { fixtureSchema, runsOf } from '../../engine/staging/index.ts';
import { describeFixtures, describeGames, interactionsOf } from '../../site/src/interactions/cells.ts';
import { meetingsOf } from '../../site/src/interactions/meetings.ts';
import { engineHash, SITE_RECORD, writeRunRecord } from '../../tools/simulate/run-record.ts';
import { makeProject } from '../tools/project.ts';

const OWNERS = {
  ...Object.fromEntries(['ecaz', 'guild', 'moritani', 'homeworlds'].map((id) => [id, [id]])),
  duke: ['ecaz', 'moritani'],
};

const rule = (id, folder) => ({
  id,
  aliases: [`old.${id}`],
  needs: [],
  anchors: [{ file: `engine/${folder}/power.ts`, executable: true }],
});
const claims = [rule('a.post', 'factions/ecaz'), rule('a.fare', 'factions/guild'), rule('a.tie', 'phases/battle')];

/** `results` has the folders that each run entered, or else its outcome. */
function played(written, ...results) {
  const fixture = fixtureSchema.parse({
    title: 'A position',
    claims: ['a.tie'],
    modes: ['basic'],
    position: { seats: ['guild', 'ecaz'], phase: 'battle' },
    steps: [{ expect: { turn: 3 } }],
    ...written,
  });
  const runs = runsOf(fixture).map(({ mode, branch }, index) =>
    Array.isArray(results[index])
      ? { mode, branch, outcome: 'passed', entered: results[index] }
      : { mode, branch, outcome: results[index], entered: [] },
  );
  return { id: 'a/b', title: fixture.title, claims: fixture.claims, recorded: written.recorded, fixture, runs };
}

const meetings = (fixture) => meetingsOf({ claims, fixtures: [fixture] }, OWNERS);
const depths = (fixture) => Object.fromEntries([...meetings(fixture)].map(([key, [{ depth }]]) => [key, depth]));
const BOTH = ['ecaz', 'guild'];

describe('how far a fixture involves two packs', () => {
  test.each([
    ['tested', 'it lists a rule of each', { claims: ['a.post', 'a.fare'] }, BOTH],
    [
      'tested',
      'a step expects the other',
      { claims: ['a.post'], steps: [{ expect: { logged: ['old.a.fare'] } }] },
      BOTH,
    ],
    ['ran', 'it names a rule of one', { claims: ['a.post', 'a.tie'] }, BOTH],
    ['seated', 'it names both and enters one', { claims: ['a.post', 'a.fare'] }, ['ecaz']],
    ['unknown', 'its result is stale', { claims: ['a.post', 'a.fare'] }, 'stale'],
    ['unknown', 'it fails', { claims: ['a.post', 'a.fare'] }, 'failed'],
  ])('is "%s" when %s', (depth, _when, written, result) => {
    expect(depths(played(written, result))).toEqual({ 'ecaz guild': depth });
  });

  test('is judged run by run, and links to the deepest', () => {
    const branches = [
      { name: 'plain', steps: [{ expect: { turn: 3 } }] },
      { name: 'worlds', position: { modules: ['homeworlds'] }, steps: [{ expect: { turn: 3 } }] },
    ];
    const apart = played({ branches }, ['ecaz'], ['guild', 'homeworlds']);
    expect(depths(apart)).toEqual({ 'ecaz guild': 'seated', 'ecaz homeworlds': 'seated', 'guild homeworlds': 'ran' });
    expect(meetings(played({ branches }, ['ecaz'], BOTH)).get('ecaz guild')).toMatchObject([
      { depth: 'ran', run: { branch: 'worlds' } },
    ]);
  });

  test('credits shared code to a pack only if it is the one owner in play', () => {
    expect(depths(played({}, ['duke', 'guild']))).toEqual({ 'ecaz guild': 'ran' });
    const position = { seats: ['ecaz', 'moritani'], phase: 'battle' };
    expect(depths(played({ position }, ['duke']))).toEqual({ 'ecaz moritani': 'seated' });
  });

  test('is not at all, if the engine wrote its expectations', () => {
    expect(depths(played({ recorded: true }, BOTH))).toEqual({});
  });
});

describe('a cell', () => {
  const report = { claims, fixtures: [played({}, BOTH)] };
  const recorded = () => {
    const project = makeProject({ 'engine/rule.ts': 'export const fare = 1;', 'audits/sources.yaml': '' });
    writeRunRecord(join(project.root, SITE_RECORD), {
      command: 'simulate',
      date: '2026-12-25',
      engine: engineHash(project.root),
      games: 8,
      finished: 7,
      pairs: [{ packs: ['ecaz', 'guild'], finished: 7, faults: 1 }],
    });
    return project;
  };

  test('says that games were not run, when there is no record', () => {
    const { cell, simulated } = interactionsOf(report, makeProject({}).root);
    expect(simulated).toBeNull();
    expect(describeGames(cell('guild', 'ecaz'))).toBe('Simulated games: not run.');
  });

  test('gives its fixtures and its games, whichever pack comes first', () => {
    const { cell, packs } = interactionsOf(report, recorded().root);
    expect(cell('guild', 'ecaz')).toEqual(cell('ecaz', 'guild'));
    expect(describeFixtures(cell('guild', 'ecaz'))).toBe('Both ran: 1.');
    expect(describeGames(cell('guild', 'ecaz'))).toBe('7 simulated games finished, and 1 stopped at a fault.');
    expect(describeFixtures(cell('guild', 'fremen'))).toBe('No fixture has both.');
    expect(describeGames(cell('guild', 'fremen'))).toBe('No game of the recorded run had both.');
    expect(packs.filter(({ probed }) => probed).map(({ id }) => id)).toEqual(BOTH);
  });

  test('is out of date once the engine changes', () => {
    const { root, edit } = recorded();
    expect(interactionsOf(report, root).simulated.stale).toBe(false);
    edit('engine/rule.ts', '1', '2');
    expect(interactionsOf(report, root).simulated.stale).toBe(true);
  });

  test.each([
    ['another version', '"version": 1', '"version": 2'],
    ['a negative count', '"faults": 1', '"faults": -1'],
    ['broken JSON', '{', ''],
  ])('refuses a record with %s, by name', (_fault, from, to) => {
    const { root, edit } = recorded();
    edit(SITE_RECORD, from, to);
    expect(() => interactionsOf(report, root)).toThrow('simulated-games.json is not a version 1 record');
  });
});
