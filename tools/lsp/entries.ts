import { SOURCES_FILE } from '../catalog/ids.ts';
import { fixtureId, type Project } from '../catalog/project.ts';
import type { Place } from '../report/types.ts';
import { citationText } from '../review/snapshot.ts';
import type { IdKind } from './context.ts';
import type { Statuses } from './statuses.ts';

/** A claim, source or fixture, as the editor shows it. */
export interface Entry extends Place {
  kind: IdKind;
  id: string;
  aliases: string[];
  /** A few words each, to follow its status. */
  notes: string[];
  text: string;
}

function claimEntries({ claims }: Project): Entry[] {
  return claims.map(({ id, aliases, file, line, basis, mode, citations, text }) => ({
    kind: 'claim',
    id,
    aliases,
    file,
    line,
    notes: [basis, ...(mode ? [`${mode} game`] : [])],
    text: citations.length > 0 ? `${text}\n\nSources: ${citations.map(citationText).join(', ')}` : text,
  }));
}

function sourceEntries({ sources: { sources }, reader }: Project): Entry[] {
  const lines = sources.length > 0 ? reader.read(SOURCES_FILE).toLowerCase().split('\n') : [];
  const keys = lines.map((line) => /^['"]?([^\s'":]+)/.exec(line)?.[1]);
  return sources.map(({ id, title, kind, read, date, scope }) => ({
    kind: 'source',
    id,
    aliases: [],
    file: SOURCES_FILE,
    line: keys.indexOf(id) + 1 || 1,
    notes: [read, kind, ...(date ? [date] : [])],
    text: `${title}\n\n${scope}`,
  }));
}

function fixtureEntries({ fixtures }: Project): Entry[] {
  return fixtures.map(({ file, fixture }) => ({
    kind: 'fixture',
    id: fixtureId(file),
    aliases: [],
    file,
    line: 1,
    notes: fixture?.recorded ? ['recorded'] : [],
    text: fixture ? `${fixture.title}\n\nClaims: ${fixture.claims.join(', ')}` : 'It does not parse.',
  }));
}

/** All that an id can name. What cannot be read just now, for being half typed, is kept from `before`. */
export function entriesOf(project: Project, before: readonly Entry[]): Entry[] {
  const { audits, sources, claimsByName } = project;
  const faulty = new Set(audits.flatMap(({ faultyIds }) => faultyIds));
  const isUnreadable = ({ kind, id }: Entry): boolean =>
    kind === 'claim'
      ? faulty.has(id) && !claimsByName.has(id)
      : kind === 'source' &&
        !sources.sources.some((source) => source.id === id) &&
        (sources.ids.includes(id) || (sources.ids.length === 0 && sources.problems.length > 0));
  return [
    ...claimEntries(project),
    ...sourceEntries(project),
    ...fixtureEntries(project),
    ...before.filter(isUnreadable),
  ];
}

export function detailOf({ kind, id, notes }: Entry, statuses: Statuses | undefined): string {
  if (kind === 'source') return notes.join(', ');
  return [statuses ? (statuses.get(id)?.status ?? 'no status yet') : 'status unknown', ...notes].join(', ');
}

export function markdownOf(entry: Entry, statuses: Statuses | undefined): string {
  const reason = entry.kind === 'source' ? undefined : statuses?.get(entry.id)?.reason;
  const prose = [entry.text, reason].filter(Boolean).join('\n\n');
  return `\`${entry.id}\`: ${detailOf(entry, statuses)}\n\n${prose.replace(/[\\`*_[<]/g, '\\$&')}`;
}
