import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { fixtureSchema, play, runsOf } from '../../engine/staging/index.ts';
import { wordedChecks } from '../../site/src/table/position/checks.ts';

const linesOf = (run) =>
  play(run).steps.flatMap((step) => wordedChecks(step).map(({ label, text }) => `${label} ${text}`.trim()));

test('no expectation of an audit is listed by its path', { timeout: 120_000 }, () => {
  const audits = join(import.meta.dirname, '../../audits');
  const lines = readdirSync(audits, { recursive: true })
    .filter((file) => /fixtures.*\.yaml$/.test(file))
    .map((file) => readFileSync(join(audits, file), 'utf8'))
    .filter((text) => /\b(sees|events|sizes):/.test(text))
    .flatMap((text) => linesOf(runsOf(fixtureSchema.parse(parse(text)))[0]));
  expect(lines.filter((line) => line.includes(' sees: ')).length).toBeGreaterThan(100);
  expect(lines.filter((line) => /\b(table|own|frames|business|packs)\.|undefined|[{}]/.test(line))).toEqual([]);
});
