import {
  findCannotFail,
  mayHoldFinding,
  play,
  runsOf,
  type Finding,
  type Fixture,
  type Run,
} from '../../engine/staging/index.ts';
import { openFixture, type OpenFixture } from '../catalog/fixture.ts';
import type { Problem } from '../report/types.ts';
import { engineLiterals } from './literals.ts';

export function placeFindings(file: string, { lineOf }: OpenFixture, findings: readonly Finding[]): Problem[] {
  return findings
    .map(({ path, ...words }) => ({ file, line: lineOf(path), code: 'cannot-fail', ...words }))
    .sort((a, b) => a.line - b.line);
}

/** Plays a fixture only to find what cannot fail in it. Whether it passes is left to `run` and `test`. */
export function cannotFailIn(file: string, text: string, fixture: Fixture): Problem[] {
  const judge = (runs: Run[]): Finding[] =>
    findCannotFail(
      runs.map((run) => play(run, { unchecked: true })),
      engineLiterals,
    );
  // The other runs cannot add a finding, but may clear one.
  const findings = judge(runsOf(fixture).filter(mayHoldFinding)).length > 0 ? judge(runsOf(fixture)) : [];
  const open = findings.length > 0 && openFixture(file, text, []);
  return open ? placeFindings(file, open, findings) : [];
}
