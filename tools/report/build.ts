import { resolve } from 'node:path';
import { isTestFile } from '../anchors/test-files.ts';
import type { ParsedAudit } from '../catalog/audit.ts';
import type { Mention } from '../catalog/ids.ts';
import { linksToClaims } from '../catalog/links.ts';
import { findProblems } from '../catalog/problems.ts';
import { loadProject, type Project } from '../catalog/project.ts';
import { Freshness, isOurs } from '../evidence/freshness.ts';
import { ProofStore } from '../proof/store.ts';
import { forReport } from '../proof/verdict.ts';
import { reviewOf, sourcesOf } from '../review/judge.ts';
import { readLock } from '../review/lock.ts';
import { brokenFixtureTrials, fixtureEvidence, packFoldersOf, testTrials, type Trial } from './evidence.ts';
import { reportFindings } from './findings.ts';
import type { FindingReport } from './history.ts';
import { canShow, judge } from './judge.ts';
import { withJUnit } from './junit.ts';
import { reportSnapshot } from './inspected.ts';
import { inSourceOrder, placesRead, reportPassages } from './passages.ts';
import { declaredThings } from './things.ts';
import { tally } from './totals.ts';
import { REPORT_VERSION, type AuditReport, type ClaimReport, type FixtureReport, type Report } from './types.ts';
import { PUBLISHER_KINDS } from './vocabulary.ts';

/** Gives the items that list a key, in their first order. */
function indexBy<T>(items: readonly T[], keysOf: (item: T) => readonly string[]): (key: string) => T[] {
  const index = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      if (!index.has(key)) index.set(key, []);
      index.get(key)?.push(item);
    }
  }
  return (key) => index.get(key) ?? [];
}

function reportClaims(
  project: Project,
  fixtures: readonly FixtureReport[],
  allTrials: readonly Trial[],
  proofs: ProofStore,
): ClaimReport[] {
  const idsOf = (names: readonly string[]): string[] => names.map((name) => project.claimsByName.get(name)?.id ?? name);
  const anchorsFor = indexBy(
    project.code.flatMap(({ anchors }) => anchors),
    ({ claims }) => idsOf(claims),
  );
  const trialsFor = indexBy(allTrials, ({ claims }) => claims);
  const fixturesFor = indexBy(fixtures, ({ claims }) => claims);
  const passagesFor = indexBy(
    project.passages.flatMap(({ passages }) => passages),
    ({ claims }) => idsOf(claims),
  );
  const successorsOf = indexBy(project.claims, ({ supersedes }) => idsOf(supersedes));
  const publishers = new Set(
    project.sources.sources.filter(({ kind }) => PUBLISHER_KINDS.some((each) => each === kind)).map(({ id }) => id),
  );
  const listed = new Set(project.sources.sources.map(({ id }) => id));
  const linkedFrom = linksToClaims(project);
  const isForeign = !isOurs(project.root);
  const lock = readLock(project.root);
  const distinct = project.claims.filter((claim) => project.claimsByName.get(claim.id) === claim);
  return distinct.map((claim) => {
    const trials = trialsFor(claim.id);
    const showing = trials.filter((trial) => trial.outcome === 'passed' && canShow(claim, trial));
    const anchors = anchorsFor(claim.id).map(({ anchor, key }) => ({
      ...anchor,
      executed: showing.some(({ ran }) => ran.includes(key)),
    }));
    const supersededBy = successorsOf(claim.id)[0]?.id ?? null;
    const proof = anchors.length > 0 ? forReport(proofs.proofOf(claim.id)) : null;
    const review = reviewOf(lock, claim, anchors);
    const sourced = sourcesOf(claim).some((id) => listed.has(id));
    const onPublishersWord = claim.basis === 'printed' || claim.basis === 'faq';
    return {
      ...claim,
      inferred: onPublishersWord && !claim.citations.some(({ source }) => publishers.has(source)),
      supersededBy,
      readIn: placesRead(project, passagesFor(claim.id)),
      findings: fixturesFor(claim.id).flatMap(({ finding }) => finding ?? []),
      linkedFrom: linkedFrom.get(claim.id) ?? [],
      ...judge({ claim, supersededBy, anchors, trials, proof, review, sourced, isForeign }),
      proof,
      review,
      anchors,
      fixtures: fixturesFor(claim.id).map(({ id }) => id),
      tests: trials.flatMap(({ test }) => test ?? []),
    };
  });
}

/** As audits/topics.yaml lists them. Topics and audits that it does not list follow, alphabetically. */
function inReadingOrder({ audits, topics: { topics } }: Project): ParsedAudit[] {
  const listed = topics.flatMap((topic) => topic.audits);
  const compare = (list: readonly Mention[], a = '', b = ''): number => {
    const [one, other] = [a, b]
      .map((name) => list.findIndex(({ id }) => id === name))
      .map((at) => (at < 0 ? list.length : at));
    return one - other || a.localeCompare(b, 'en');
  };
  return audits.toSorted(
    (a, b) => compare(topics, a.frontMatter?.topic, b.frontMatter?.topic) || compare(listed, a.slug, b.slug),
  );
}

type History = Pick<AuditReport, 'followUps' | 'supplementedBy' | 'replacedBy' | 'changed' | 'snapshot'>;

function historyOf(audit: ParsedAudit, project: Project, findings: readonly FindingReport[]): History {
  const { slug, frontMatter, followUps } = audit;
  const [supplementedBy, replacedBy] = (['supplements', 'replaces'] as const).map((key) =>
    project.audits.filter((other) => other.frontMatter?.[key].includes(slug)),
  );
  const isOwn = (id: string): boolean => project.claimsByName.get(id)?.audit === slug;
  const days = [
    frontMatter?.date,
    ...followUps.map(({ date }) => date),
    ...findings.map((finding) => finding.audit === slug && finding.fixed),
    ...project.claims.filter(({ supersedes }) => supersedes.some(isOwn)).map(({ written }) => written),
    ...[...supplementedBy, ...replacedBy].map((other) => other.frontMatter?.date),
  ];
  return {
    followUps,
    supplementedBy: supplementedBy.map((other) => other.slug),
    replacedBy: replacedBy.map((other) => other.slug),
    changed: days.reduce<string>((latest, day) => (day && day > latest ? day : latest), ''),
    snapshot: reportSnapshot(project, slug),
  };
}

function reportAudit(
  audit: ParsedAudit,
  place: Pick<AuditReport, 'order' | 'featured'> & History,
  claims: readonly ClaimReport[],
  fixtures: readonly FixtureReport[],
): AuditReport[] {
  const { slug, file, frontMatter, sourceMentions } = audit;
  if (!frontMatter) return [];
  const [claimIds, fixtureIds, sources] = [claims, fixtures, sourceMentions].map((all) => [
    ...new Set(all.map(({ id }) => id)),
  ]);
  return [
    { slug, file, ...frontMatter, ...place, claims: claimIds, fixtures: fixtureIds, sources, totals: tally(claims) },
  ];
}

/** Joins what a project says to its stored results. It runs no tests, and the same inputs give the same report. */
export async function buildReport(root: string): Promise<Report> {
  const project = await loadProject(resolve(root));
  const freshness = await Freshness.of(project.root);
  const folders = packFoldersOf(project);
  const played = project.fixtures.flatMap((parsed) => fixtureEvidence(project, freshness, parsed, folders));
  const fixtures = played.map(({ report }) => report).sort((a, b) => (a.id < b.id ? -1 : 1));
  const runHere = project.code
    .filter((scanned) => isTestFile(scanned) || scanned.tests.length > 0)
    .flatMap(({ file }) => testTrials(project, freshness, file));
  const tests = withJUnit(project, freshness, runHere).filter(({ claims }) => claims.length > 0);
  const broken = project.fixtures.flatMap((parsed) => brokenFixtureTrials(project, parsed));
  const claims = reportClaims(
    project,
    fixtures,
    [...played.flatMap(({ trials }) => trials), ...broken, ...tests],
    new ProofStore(project, freshness),
  );

  const findings = reportFindings(project, fixtures);
  const claimsIn = indexBy(claims, ({ audit }) => [audit]);
  const fixturesIn = indexBy(fixtures, ({ audit }) => [audit]);
  const featured = project.topics.topics.flatMap((topic) => (topic.featured ? topic.audits : []));
  const audits = inReadingOrder(project)
    .flatMap((audit, order) => {
      const place = {
        order,
        featured: featured.some(({ id }) => id === audit.slug),
        ...historyOf(audit, project, findings),
      };
      return reportAudit(audit, place, claimsIn(audit.slug), fixturesIn(audit.slug));
    })
    .sort((a, b) => (a.slug < b.slug ? -1 : 1));
  const citing = indexBy(claims, ({ citations }) => citations.map(({ source }) => source));
  const sources = project.sources.sources.map((source) => ({
    ...source,
    claims: citing(source.id).map(({ id }) => id),
  }));
  const totals = {
    ...tally(claims),
    audits: audits.length,
    sources: sources.length,
    anchors: project.code.flatMap(({ anchors }) => anchors).length,
    fixtures: fixtures.length,
    fixturesPassed: fixtures.filter(({ passed }) => passed).length,
    runs: fixtures.flatMap(({ runs }) => runs).length,
    tests: tests.length,
  };
  return {
    version: REPORT_VERSION,
    audits,
    sources,
    claims,
    fixtures,
    findings,
    passages: reportPassages(project, claims),
    unread: inSourceOrder(
      project,
      project.passages.flatMap((file) => file.unread),
    ),
    glossary: project.glossaries.flatMap(({ entries }) => entries),
    totals,
    things: declaredThings(project),
    problems: findProblems(project),
  };
}
