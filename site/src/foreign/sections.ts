// In place of lib/sections.ts.
import type { Section } from '../lib/sections.ts';
import { PLAN } from './plan.ts';

export const SECTIONS: readonly Section[] = [
  { label: 'Audits', path: '/audits/' },
  { label: 'Matrix', path: '/matrix/' },
  { label: 'Changes', path: '/changes/' },
  { label: 'Findings', path: '/findings/' },
  ...(PLAN.report.fixtures.length > 0 ? [{ label: 'Positions', path: '/position/', spare: 'second' } as const] : []),
  { label: 'Code', path: '/code/' },
  { label: 'Sources', path: '/sources/' },
];
