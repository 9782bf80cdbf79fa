import type { Facet } from '../../../tools/index.ts';
import type { Choice, Row, Terms } from './rows.ts';
import { WEAKNESSES } from './weaknesses.ts';

export const FILTERS = ['q', 'audit', 'status', 'basis', 'source', 'facet', 'verdict', 'weak'] as const;

/** The open cell: its column, and either a claim or a whole audit. */
const OPEN_CELL = ['claim', 'group', 'cell'] as const;

const KEYS = [...FILTERS, ...OPEN_CELL];

/** All that the matrix keeps in the address. An empty string is "any". */
export type Address = Record<(typeof KEYS)[number], string>;

export const EVERYTHING = Object.fromEntries(KEYS.map((key) => [key, ''])) as Address;

export function basisChoices({ bases }: Terms): Choice[] {
  return [...bases, { id: 'inferred', label: 'Inferred' }];
}

/** A value that names nothing is dropped, so that the controls always show the filters in force. */
export function readAddress(search: string, terms: Terms): Address {
  const parameters = new URLSearchParams(search);
  const known: Partial<Record<keyof Address, readonly { id: string }[]>> = {
    audit: terms.audits,
    group: terms.audits,
    status: terms.statuses,
    basis: basisChoices(terms),
    source: terms.sources,
    facet: terms.facets,
    verdict: terms.verdicts,
    weak: WEAKNESSES,
    cell: [{ id: 'status' }, ...terms.facets],
  };
  const address = { ...EVERYTHING };
  for (const key of KEYS) {
    const value = parameters.get(key) ?? '';
    if (known[key]?.some(({ id }) => id === value) ?? true) address[key] = value;
  }
  return address;
}

export function writeAddress(address: Address): string {
  const search = new URLSearchParams(KEYS.filter((key) => address[key]).map((key) => [key, address[key]])).toString();
  return search && `?${search}`;
}

export function isFiltered(address: Address): boolean {
  return FILTERS.some((key) => address[key].trim() !== '');
}

export function matches(row: Row, { q, audit, status, basis, source, facet, verdict, weak }: Address): boolean {
  const verdicts: string[] = facet ? [row.verdicts[facet as Facet]] : Object.values(row.verdicts);
  const words = q.toLowerCase().split(/\s+/).filter(Boolean);
  const text = words.length > 0 ? [row.id, ...row.aliases, row.text].join(' ').toLowerCase() : '';
  return (
    (!audit || row.audit === audit) &&
    (!status || row.status === status) &&
    (!basis || row.basis === basis || (basis === 'inferred' && row.inferred)) &&
    (!source || row.sources.includes(source)) &&
    (!weak || row.weaknesses.some((id) => id === weak)) &&
    (!verdict || verdicts.includes(verdict)) &&
    words.every((word) => text.includes(word))
  );
}
