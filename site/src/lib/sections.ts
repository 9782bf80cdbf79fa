/** The parts of the site, for the header, the sidebar and the footer. */
export const SECTIONS = [
  { label: 'Audits', path: '/audits/' },
  { label: 'Rules', path: '/rules/' },
  { label: 'Questions', path: '/questions/' },
  { label: 'Matrix', path: '/matrix/' },
  { label: 'Play', path: '/play/' },
  { label: 'Positions', path: '/position/' },
  { label: 'Code', path: '/code/' },
  { label: 'Sources', path: '/sources/' },
  { label: 'Manual', path: '/docs/' },
] as const;
