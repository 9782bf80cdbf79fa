import type { Report } from '../../../tools/index.ts';
import { href } from '../lib/links.ts';
import { getReport, PROJECT_ROOT } from '../lib/report.ts';
import { interactionsOf, type Interactions } from './cells.ts';

let last: { report: Report; interactions: Interactions } | undefined;

/** Worked out once for all the pages of a build. */
export async function getInteractions(): Promise<Interactions> {
  const report = await getReport();
  if (last?.report !== report || import.meta.env.DEV)
    last = { report, interactions: interactionsOf(report, PROJECT_ROOT) };
  return last.interactions;
}

export function interactionsHref(pack?: string, other?: string): string {
  return href(pack ? `/matrix/interactions/${pack}/${other ? `#${other}` : ''}` : '/interactions/');
}
