import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { buildReport } from '../../tools/index.ts';
import { SOURCES, audit, claim, makeProject } from './project.ts';

const AUDIT = 'audits/battle/index.mdx';
const LOCK = 'audits/review.lock';
const TIE = `<Claim id="battle.tie" basis="printed" sources={['rulebook#p.9']}>The aggressor wins ties.</Claim>\n`;
const CODE = `/** @rule battle.tie */
function defenderWins(aggressor: number, defender: number): boolean {
  return defender > aggressor;
}
`;

describe('the life of a review', () => {
  const { root, call, write, edit } = makeProject({
    'audits/sources.yaml': SOURCES,
    [AUDIT]: audit([TIE, claim('battle.bare')].join('\n')),
    'src/battle.ts': CODE,
  });
  const lock = () => readFileSync(join(root, LOCK), 'utf8');
  const found = async (id) => (await buildReport(root)).claims.find((each) => each.id === id);
  const facet = async (id = 'battle.tie') => (await found(id)).facets.documentation;

  test('nothing is recorded without a reason', async () => {
    const { stdout } = await call('review', 'battle.tie');
    for (const part of ['The aggressor wins ties.', 'defender > aggressor', 'Nothing was recorded'])
      expect(stdout).toContain(part);
    expect((await call('review', 'battle.tie', '--reason', ' ')).status).toBe(2);
    expect((await call('review', '--reason', 'All of them.')).status).toBe(2);
    expect((await call('review', 'battle.tie', 'battle.bear', '--reason', 'Read.')).stderr).toContain('"battle.bare"?');
    expect(existsSync(join(root, LOCK))).toBe(false);
    expect(await facet()).toEqual({ verdict: 'not-reviewed', reason: 'It has never been reviewed.' });
  });

  test('a review is dated and sorted, and only a sourced claim passes', async () => {
    const { recorded } = JSON.parse(
      (await call('review', 'battle.tie', 'battle.bare', '--reason', 'They agree.', '--json')).stdout,
    );
    expect(Math.abs(Date.now() - Date.parse(recorded.date))).toBeLessThan(2 * 86_400_000);
    expect(lock()).toMatch(/\nversion 1\n\n\{"claim":"battle.bare".*\n\n\{"claim":"battle.tie".*\n$/);
    expect((await found('battle.tie')).review).toEqual({ date: recorded.date, reason: 'They agree.', changes: [] });
    expect((await facet()).verdict).toBe('passed');
    expect(await facet('battle.bare')).toEqual({ verdict: 'partial', reason: expect.stringContaining('no source') });
  });

  test('moving, reformatting, commenting and renaming the claim change nothing', async () => {
    write('src/battle.ts', '');
    write('src/moved.ts', `\n${CODE.replace('function', 'export function').replace('return ', '// Ties.\nreturn\t')}`);
    edit(AUDIT, '>The aggressor wins', '>\n  The aggressor\n  {/* sic */} wins');
    edit(AUDIT, 'ties.</Claim>', 'ties.\n</Claim>');
    edit(AUDIT, 'id="battle.tie"', `id="battle.ties" aliases={['battle.tie']}`);
    expect((await facet('battle.ties')).verdict).toBe('passed');
  });

  test('a change needs review and shows the difference, but does not fail check', async () => {
    const before = lock();
    edit('src/moved.ts', '>', '>=');
    expect((await facet('battle.ties')).verdict).toBe('needs-review');
    edit(AUDIT, 'The aggressor\n', 'The defender\n');
    const { stdout } = await call('review', 'battle.tie');
    expect(stdout).toMatch(/- The aggressor wins ties\.\n +\+ The defender wins ties\./);
    expect(stdout).toMatch(/- +return defender > aggressor;[^]*\+ return\tdefender >= aggressor;/);
    expect((await call('review')).stdout).toMatch(
      /battle.ties: Since .*its text has changed; defenderWins has changed/,
    );
    expect((await call('check')).status).toBe(0);
    expect(lock()).toBe(before);
  });

  test('a new review replaces the old one, and losing an anchor ends it', async () => {
    await call('review', 'battle.ties', '--reason', 'Reversed on purpose.');
    expect(lock()).not.toContain('"claim":"battle.tie"');
    expect((await facet('battle.ties')).verdict).toBe('passed');
    edit('src/moved.ts', '@rule battle.tie', '');
    expect((await facet('battle.ties')).reason).toContain('defenderWins is no longer anchored');
  });

  test('of two lines that a merge left for one claim, the later review counts', async () => {
    const line = lock().split('\n')[3];
    write(LOCK, `${lock()}${line.replace(/"date":"\d+/, '"date":"1999').replace('They agree.', 'Older.')}\n`);
    expect((await found('battle.bare')).review.reason).toBe('They agree.');
  });

  test('a damaged lock, or one of another version, is a problem and is not written over', async () => {
    const damaged = `${lock()}<<<<<<< HEAD\n`;
    write(LOCK, damaged);
    expect((await buildReport(root)).problems).toMatchObject([{ code: 'invalid-lock', line: 8 }]);
    expect((await call('review', 'battle.bare', '--reason', 'Again.')).status).toBe(2);
    expect(lock()).toBe(damaged);
    edit(LOCK, 'version 1', 'version 2');
    expect((await buildReport(root)).problems).toMatchObject([{ code: 'invalid-lock', line: 2 }]);
  });
});

test('a file gives each claim its own reason, and a model’s review says so', async () => {
  const { root, call, write } = makeProject({
    'audits/sources.yaml': SOURCES,
    [AUDIT]: audit([TIE, claim('battle.bare')].join('\n')),
    'src/battle.ts': CODE,
  });
  const file = join(root, 'read.yaml');
  for (const text of ['battle.tie: Strict.\nbattle.bare:\n', 'battle.tie: Strict.\nbattle.bear: Read.\n', '{}']) {
    write('read.yaml', text);
    expect((await call('review', '--reasons', file)).status).toBe(2);
    expect(existsSync(join(root, LOCK))).toBe(false);
  }
  write('read.yaml', 'battle.tie: The comparison is strict.\nbattle.bare: It has no code.\n');
  expect((await call('review', '--reasons', file, '--by-model')).status).toBe(0);
  const [tie, bare] = (await buildReport(root)).claims;
  expect([tie.review, bare.review]).toMatchObject([
    { reason: 'The comparison is strict.', byModel: true },
    { reason: 'It has no code.', byModel: true },
  ]);
  expect(tie.facets.documentation.reason).toContain('model-labelled');
});
