import { claimAsOf, type ClaimAsOf } from '../report/as-of.ts';
import type { ClaimReport, FixtureReport, Report, Source } from '../report/types.ts';
import { FACETS } from '../report/vocabulary.ts';
import { citationText } from '../review/snapshot.ts';
import { sourcesOf } from '../review/judge.ts';
import { reviewLines } from '../review/text.ts';
import { formatTable, indent } from '../terminal.ts';
import { formatHeading, formatReading, section } from './text.ts';

/** What `show --json` prints. */
export interface Shown {
  claim: ClaimReport;
  sources: Source[];
  fixtures: Pick<FixtureReport, 'id' | 'file' | 'title' | 'outcome' | 'recorded'>[];
  asOf: ClaimAsOf | null;
}

export function showClaim(report: Report, claim: ClaimReport, date: string | undefined): Shown {
  const named = sourcesOf(claim);
  return {
    claim,
    sources: report.sources.filter(({ id }) => named.includes(id)),
    fixtures: report.fixtures
      .filter(({ id }) => claim.fixtures.includes(id))
      .map(({ id, file, title, outcome, recorded }) => ({ id, file, title, outcome, recorded })),
    asOf: date === undefined ? null : claimAsOf(claim, report, date),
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

function asOfLines({ standing, since, supersededBy, readings, inForce }: ClaimAsOf): string[] {
  const verdict = {
    known: `It was on record: its earliest dated source is from ${since}.`,
    undated: 'The dates do not say whether it stood then: a source that bears on it has none.',
    'not-yet': `It was not yet on record: its earliest source is from ${since}.`,
    superseded: `It had been replaced by ${supersededBy}.`,
  }[standing];
  const lines = readings.map((reading) => {
    const held = reading.known === 'undated' ? 'Undated, and taken as in force' : 'In force';
    const other = { known: 'On record', undated: 'Undated', 'not-yet': `Not until ${reading.since}` }[reading.known];
    return `- ${reading === inForce && standing !== 'superseded' ? held : other}: ${reading.text}`;
  });
  return [verdict, ...lines];
}

function evidenceSections({ claim, fixtures }: Shown): string[] {
  const facets = FACETS.map(({ id, label }) => [label, claim.facets[id].verdict, claim.facets[id].reason]);
  const code = claim.anchors.map(({ file, line, symbol, executable, executed }) => {
    return `${file}:${line}  ${symbol} (${!executable ? 'figures' : executed ? 'executed' : 'not executed'})`;
  });
  return [
    ...section(`Status: ${claim.status}`, [claim.reason, formatTable(facets)]),
    ...section('Code', code),
    ...section(
      'Fixtures',
      fixtures.map(
        ({ file, title, outcome, recorded }) => `${file}  ${title} (${outcome}${recorded ? ', recorded' : ''})`,
      ),
    ),
    ...section(
      'Tests',
      claim.tests.map(({ file, line, name, outcome }) => `${file}:${line}  ${name} (${outcome})`),
    ),
    ...section('Review', claim.review ? reviewLines(claim) : []),
  ];
}

/** Evidence is about today's code, so a view of another date leaves it out. */
export function formatShown(shown: Shown): string {
  const { claim, asOf } = shown;
  const notes = [
    claim.aliases.length > 0 && `Also known as ${claim.aliases.join(', ')}.`,
    claim.supersedes.length > 0 && `It supersedes ${claim.supersedes.join(', ')}.`,
    claim.ruling && `The ruling ${claim.ruling} switches it.`,
    claim.agrees.length > 0 && `It agrees with ${claim.agrees.join(', ')}.`,
  ];
  return [
    `${formatHeading(claim)}\n${indent([claim.text, ...notes].filter(Boolean).join('\n'), 2)}`,
    ...(asOf ? section(`As of ${asOf.date}`, asOfLines(asOf)) : section('Readings', claim.readings.map(formatReading))),
    ...section('Sources', sourceLines(shown)),
    ...(asOf ? [] : evidenceSections(shown)),
  ].join('\n\n');
}
