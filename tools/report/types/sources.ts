import type { Nearness, SourceKind } from '../vocabulary.ts';

export interface Source {
  id: string;
  title: string;
  kind: SourceKind;
  edition: string | null;
  date: string | null;
  /** The factions and modules that it brought out. */
  introduces: string[];
  url: string | null;
  scope: string;
  read: 'first-hand' | 'reported';
  /** The sources through which a reported one is known. */
  reportedBy: string[];
  reports: string[];
  /** How near it comes to the sources that it reports. */
  nearness: Nearness | null;
}

export interface SourceReport extends Source {
  /** The claims that cite it. */
  claims: string[];
}

export interface Citation {
  source: string;
  locator: string | null;
}
