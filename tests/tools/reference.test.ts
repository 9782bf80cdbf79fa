import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { buildReport } from '../../tools/report/build.ts';
import { audit, claim, makeProject } from './project.ts';

const charity = (id, spice) => `title: Charity
claims: [${id}]
modes: [basic]
position: { seats: [atreides, emperor], phase: charity, atreides: { spice: 1 } }
steps:
  - atreides: charity
    expect: { atreides: { spice: ${spice} } }
`;

test('a fixture in another project changes no status or facet, whether it passes, fails or does not parse', async () => {
  const { root, write, call } = makeProject({
    'audits/a/index.mdx': audit(claim('a.right')),
    'audits/b/index.mdx': audit(claim('b.wrong')),
    'src/rule.js': '/** @rule a.right @rule b.wrong */\nexport const rule = () => 1;\n',
  });
  const judged = ({ claims }) => claims.map(({ status, reason, facets }) => ({ status, reason, facets }));
  const before = judged(await buildReport(root));
  write('audits/a/fixtures/right.yaml', charity('a.right', 2));
  write('audits/b/fixtures/wrong.yaml', charity('b.wrong', 3));
  const { stdout } = await call('test', '--audit', 'a', '--audit', 'b');
  expect(stdout).toMatch(/2 files to run[^]*a\.right[^]*b\.wrong/);
  write('audits/a/fixtures/garbled.yaml', charity('a.right', '['));
  const report = await buildReport(root);
  expect(report.fixtures).toMatchObject([
    { reference: true, outcome: 'passed' },
    { reference: true, outcome: 'failed' },
  ]);
  expect(judged(report)).toEqual(before);
  for (const facet of ['controls', 'ai', 'privacy', 'recovery'])
    expect(before[0].facets[facet].verdict).toBe('not-applicable');
  for (const args of [['show', 'a.right'], ['next'], ['why', 'src/rule.js:2']])
    expect((await call(...args)).stdout).toContain('A reference position is played on the bundled engine');
});

test('a probe that passes on the bundled engine fixes no finding of another project', async () => {
  const finding = `<Finding id="f" title="No charity" priority="low" probe="a/right" fails={['atreides.spice is 1']}>None.</Finding>`;
  const { root, call } = makeProject({
    'audits/a/index.mdx': audit(`${claim('a.right')}\n${finding}`),
    'audits/a/fixtures/right.yaml': charity('a.right', 2),
  });
  await call('test');
  const { fixtures, findings } = await buildReport(root);
  expect(fixtures).toMatchObject([{ outcome: 'passed' }]);
  expect(findings).toMatchObject([{ state: 'not-run', fixed: null }]);
  expect(existsSync(join(root, 'audits/findings.lock'))).toBe(false);
});
