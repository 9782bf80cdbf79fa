import { whyNotOpen } from '../catalog/findings.ts';
import type { Project } from '../catalog/project.ts';
import type { FindingReport } from './history.ts';
import type { FixtureReport } from './types.ts';

type Judged = Pick<FindingReport, 'state' | 'reason'>;

function judgeFinding(finding: Omit<FindingReport, keyof Judged>, probe: FixtureReport | undefined): Judged {
  const { fails, fixed, foundIn } = finding;
  const failure = probe?.runs.find(({ outcome }) => outcome === 'failed')?.failure;
  if (failure)
    return { state: fixed || fails.length === 0 ? 'regressed' : 'failing', reason: whyNotOpen(finding, failure) };
  if (probe?.outcome === 'open') return { state: 'open', reason: 'Its probe fails in the stated way.' };
  if (probe?.outcome === 'stale') return { state: 'stale', reason: 'Its probe or the code has changed since it ran.' };
  if (probe?.outcome !== 'passed') return { state: 'not-run', reason: 'Its probe has not been run.' };
  if (probe.reference)
    return { state: 'not-run', reason: "Its probe passes on the bundled engine, and cannot be run on this project's." };
  const elsewhere = foundIn !== null && fails.length === 0;
  return {
    state: 'fixed',
    reason: elsewhere ? 'Found in another engine. Its probe passes here.' : 'Its probe passes.',
  };
}

export function reportFindings({ findings, fixes }: Project, fixtures: readonly FixtureReport[]): FindingReport[] {
  return findings.map((written) => {
    const probe = fixtures.find(({ id }) => id === written.probe);
    const finding = { ...written, fixed: fixes.days.get(written.id) ?? null, claims: probe?.claims ?? [] };
    return { ...finding, ...judgeFinding(finding, probe) };
  });
}
