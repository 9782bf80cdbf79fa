import type { Claim, Reading, Source } from './types.ts';

/** `undated`: nothing dated shows it by then, but a source with no date may have. */
export type Known = 'known' | 'undated' | 'not-yet';
export type Standing = Known | 'superseded';

export type DatedClaim = Pick<Claim, 'id' | 'aliases' | 'citations' | 'needs' | 'readings' | 'supersedes'>;

export interface Library {
  claims: readonly DatedClaim[];
  sources: readonly Pick<Source, 'id' | 'date' | 'introduces'>[];
}

export interface ReadingAsOf extends Reading {
  /** Its own date, or else the earliest among its holders. */
  since: string | null;
  known: Known;
}

export interface ClaimAsOf {
  date: string;
  standing: Standing;
  /** The earliest date among its sources and readings. */
  since: string | null;
  /** The claim that had replaced it by then. */
  supersededBy: string | null;
  /** All of them, in the order written. */
  readings: ReadingAsOf[];
  /** The one that held then, if the dates single one out. */
  inForce: ReadingAsOf | null;
}

type Dates = readonly (string | null)[];

/** A real year, month or day, such as 2020, 2020-11 or 2020-11-05. */
export function isRoughDate(text: string): boolean {
  const time = /^\d{4}(-\d\d){0,2}$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

/** A source dated by year or month counts from its start; a year or month asked about runs to its end. */
function isBy(since: string, date: string): boolean {
  return since.slice(0, date.length) <= date;
}

function earliest(dates: Dates): string | null {
  return dates.filter((date) => date !== null).sort()[0] ?? null;
}

function knownBy(dates: Dates, date: string): Known {
  if (dates.some((since) => since !== null && isBy(since, date))) return 'known';
  return dates.length === 0 || dates.includes(null) ? 'undated' : 'not-yet';
}

function sourceDates(ids: readonly string[], { sources }: Library): Dates {
  return ids.map((id) => sources.find((source) => source.id === id)?.date ?? null);
}

function readingDates({ date, holders }: Reading, library: Library): Dates {
  return date === null ? sourceDates(holders, library) : [date];
}

function claimDates({ citations, readings }: DatedClaim, library: Library): Dates {
  const cited = citations.map(({ source }) => source);
  return [...sourceDates(cited, library), ...readings.flatMap((reading) => readingDates(reading, library))];
}

/** Its own date, or else the earliest among its holders. */
export function dateOfReading(reading: Reading, library: Library): string | null {
  return earliest(readingDates(reading, library));
}

/** The earliest date among its sources and readings. An audit's own date says nothing of a rule's age. */
export function dateOfClaim(claim: DatedClaim, library: Library): string | null {
  return earliest(claimDates(claim, library));
}

/** Whether it needs a faction or module that came out after the date. */
function isTooEarly({ needs }: DatedClaim, { sources }: Library, date: string): boolean {
  const later = sources.flatMap((source) => (source.date && !isBy(source.date, date) ? source.introduces : []));
  return needs.some((packs) => packs.every((id) => later.includes(id)));
}

/** Today's reading once it is known; before that, the latest of those since superseded. A mere rival never holds. */
function readingInForce(readings: readonly ReadingAsOf[]): ReadingAsOf | null {
  const latest = (some: ReadingAsOf[]): ReadingAsOf | undefined =>
    some.sort((a, b) => (a.since ?? '').localeCompare(b.since ?? '')).at(-1);
  const live = readings.filter(({ superseded }) => !superseded);
  const today = live.find((reading) => reading.default) ?? (live.length === 1 ? live[0] : undefined);
  if (today && today.known !== 'not-yet') return today;
  return latest(readings.filter(({ superseded, known }) => superseded && known !== 'not-yet')) ?? null;
}

/** A claim as it stood on a date, going by the dates of its readings and their sources. It never guesses a date. */
export function claimAsOf(claim: DatedClaim, library: Library, date: string): ClaimAsOf {
  const names = [claim.id, ...claim.aliases];
  const successors = library.claims
    .filter(({ supersedes }) => supersedes.some((name) => names.includes(name)))
    .map((other) => ({ id: other.id, known: knownBy(claimDates(other, library), date) }));
  const successor = successors.find(({ known }) => known === 'known');
  const own = isTooEarly(claim, library, date) ? 'not-yet' : knownBy(claimDates(claim, library), date);
  const mayBeReplaced = own === 'known' && successors.some(({ known }) => known === 'undated');
  const readings = claim.readings.map((reading) => ({
    ...reading,
    since: dateOfReading(reading, library),
    known: knownBy(readingDates(reading, library), date),
  }));
  return {
    date,
    standing: successor ? 'superseded' : mayBeReplaced ? 'undated' : own,
    since: dateOfClaim(claim, library),
    supersededBy: successor?.id ?? null,
    readings,
    inForce: readingInForce(readings),
  };
}
