import { claimAsOf, type ClaimAsOf } from '../report/as-of.ts';
import type { FindingReport } from '../report/history.ts';
import { formatFinding } from '../report/text.ts';
import type { ClaimReport, FixtureReport, Report, Source } from '../report/types.ts';
import { FACETS } from '../report/vocabulary.ts';
import { citationText } from '../review/snapshot.ts';
import { sourcesOf } from '../review/judge.ts';
import { reviewLines } from '../review/text.ts';
import { formatTable, indent } from '../terminal.ts';
import { REFERENCE_NOTE, formatHeading, formatReading, section } from './text.ts';

/** What `show --json` prints. */
export interface Shown {
  claim: ClaimReport;
  sources: Source[];
  fixtures: Pick<FixtureReport, 'id' | 'file' | 'title' | 'outcome' | 'recorded' | 'reference'>[];
  findings: FindingReport[];
  asOf: ClaimAsOf | null;
  /** The claim that replaced it, and those that it replaced or that stood in its place. */
  lineage: Pick<ClaimReport, 'id' | 'text' | 'written' | 'said' | 'because'>[];
}

export function showClaim(report: Report, claim: ClaimReport, date: string | undefined): Shown {
  const named = sourcesOf(claim);
  const asOf = date === undefined ? null : claimAsOf(claim, report, date);
  const related = [claim.supersededBy, ...(asOf?.instead ?? [])];
  return {
    claim,
    sources: report.sources.filter(({ id }) => named.includes(id)),
    fixtures: report.fixtures
      .filter(({ id }) => claim.fixtures.includes(id))
      .map(({ id, file, title, outcome, recorded, reference }) => ({ id, file, title, outcome, recorded, reference })),
    findings: report.findings.filter(({ id }) => claim.findings.includes(id)),
    asOf,
    lineage: report.claims
      .filter(({ id, supersededBy }) => related.includes(id) || supersededBy === claim.id)
      .map(({ id, text, written, said, because }) => ({ id, text, written, said, because })),
  };
}

function sourceLines({ claim, sources }: Shown): string[] {
  return claim.citations.map((citation) => {
    const source = sources.find(({ id }) => id === citation.source);
    if (!source) return `${citationText(citation)}: no such source`;
    const notes = [source.kind, source.date, source.read === 'reported' ? 'known second-hand' : 'read first-hand'];
    return `${citationText(citation)}: ${source.title} (${notes.filter(Boolean).join(', ')})`;
  });
}

function asOfLines({ claim, lineage }: Shown, asOf: ClaimAsOf): string[] {
  const { standing, since, supersededBy, instead, readings, inForce, date } = asOf;
  const from = since !== null && since.slice(0, date.length) <= date ? since : claim.written;
  const verdict = {
    known: `It was on record, since ${from}.`,
    undated: 'The dates do not say whether it stood then: a source that bears on it has none.',
    'not-yet': `It did not yet exist: it holds from ${since}.`,
    superseded: `It had been replaced by ${supersededBy}.`,
  }[standing];
  const lines = readings.map((reading) => {
    const held = reading.known === 'undated' ? 'Undated, and taken as in force' : 'In force';
    const other = { known: 'On record', undated: 'Undated', 'not-yet': `Not until ${reading.since}` }[reading.known];
    return `- ${reading === inForce && standing !== 'superseded' ? held : other}: ${reading.text}`;
  });
  const others = lineage.filter(({ id }) => id === supersededBy || instead.includes(id));
  return [verdict, ...others.map(({ id, text }) => `What held then, ${id}: ${text}`), ...lines];
}

function overruling({ written, said, because }: Shown['lineage'][number]): string {
  return `(written ${written}${said ? `, on a source of ${said}` : ''}).${because ? ` ${because}` : ''}`;
}

function evidenceSections({ claim, fixtures, findings }: Shown): string[] {
  const facets = FACETS.map(({ id, label }) => [label, claim.facets[id].verdict, claim.facets[id].reason]);
  const code = claim.anchors.map(({ file, line, symbol, executable, executed, opaque }) => {
    return `${file}:${line}  ${symbol} (${opaque ? 'another language' : !executable ? 'figures' : executed ? 'executed' : 'not executed'})`;
  });
  const positions = fixtures.map(
    ({ file, title, outcome, recorded }) => `${file}  ${title} (${outcome}${recorded ? ', recorded' : ''})`,
  );
  return [
    ...section(`Status: ${claim.status}`, [claim.reason, formatTable(facets)]),
    ...section('Findings', findings.map(formatFinding)),
    ...section('Code', code),
    ...(fixtures.some(({ reference }) => reference)
      ? section('Reference positions', [...positions, REFERENCE_NOTE])
      : section('Fixtures', positions)),
    ...section(
      'Tests',
      claim.tests.map(
        ({ file, line, name, outcome, reportedIn }) =>
          `${file}:${line}  ${name} (${outcome}${reportedIn ? `, from ${reportedIn}` : ''})`,
      ),
    ),
    ...section('Review', claim.review ? reviewLines(claim) : []),
  ];
}

/** Evidence is about today's code, so a view of another date leaves it out. */
export function formatShown(shown: Shown): string {
  const { claim, asOf } = shown;
  const successor = shown.lineage.find(({ id }) => id === claim.supersededBy);
  const notes = [
    claim.aliases.length > 0 && `Also known as ${claim.aliases.join(', ')}.`,
    claim.supersedes.length > 0 && `It supersedes ${claim.supersedes.join(', ')} ${overruling(claim)}`,
    successor && `Today it is superseded by ${successor.id} ${overruling(successor)}`,
    claim.pending && `Waiting for a ruling: ${claim.pending}`,
    claim.provisional && `Provisional: ${claim.provisional}`,
    claim.ruling && `The ruling ${claim.ruling} switches it.`,
    claim.agrees.length > 0 && `It agrees with ${claim.agrees.join(', ')}.`,
  ];
  return [
    `${formatHeading(claim)}\n${indent([claim.text, ...notes].filter(Boolean).join('\n'), 2)}`,
    ...(asOf
      ? section(`As of ${asOf.date}`, asOfLines(shown, asOf))
      : section('Readings', claim.readings.map(formatReading))),
    ...section('Sources', sourceLines(shown)),
    ...section(
      'Passages',
      claim.readIn.map(({ source, page, copy, nearness }) => `${source}, ${page}: read in ${copy} (${nearness})`),
    ),
    ...(asOf ? [] : evidenceSections(shown)),
  ].join('\n\n');
}
