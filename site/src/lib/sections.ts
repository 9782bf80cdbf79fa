export interface Section {
  label: string;
  path: string;
  /** The header leaves it out when short of room, `first` before `second`. The footer always has it. */
  spare?: 'first' | 'second';
}

/** The parts of the site, for the header, the sidebar and the footer. */
export const SECTIONS: readonly Section[] = [
  { label: 'Audits', path: '/audits/' },
  { label: 'Rules', path: '/rules/' },
  { label: 'A to Z', path: '/things/' },
  { label: 'Questions', path: '/questions/' },
  { label: 'Changes', path: '/changes/', spare: 'first' },
  { label: 'Findings', path: '/findings/', spare: 'first' },
  { label: 'Matrix', path: '/matrix/' },
  { label: 'Play', path: '/play/' },
  { label: 'Positions', path: '/position/', spare: 'second' },
  { label: 'Code', path: '/code/', spare: 'first' },
  { label: 'Sources', path: '/sources/', spare: 'second' },
  { label: 'Manual', path: '/docs/' },
];
