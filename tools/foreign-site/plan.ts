// What the site of somebody else's project holds.
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { addressOf, fileOfPath } from '../catalog/addresses.ts';
import { loadProject, type Project } from '../catalog/project.ts';
import { readText } from '../files.ts';
import { buildReport } from '../report/build.ts';
import type { ClaimReport, Report } from '../report/types.ts';
import { FACETS, idsOf, type Facet } from '../report/vocabulary.ts';

export interface SitePlan {
  root: string;
  title: string;
  /** The files that an audit links to. Each gets a listing, with or without an anchor. */
  linkedFiles: string[];
  /** More evidence is to come, and the pages say so. */
  interim: boolean;
  report: Report;
}

const ALWAYS_JUDGED: Facet[] = ['implementation', 'basic', 'documentation'];

/** The other facets come from the bundled engine, unless the project's own tests say that they show one. */
function facetsLeftOut(claims: readonly ClaimReport[]): Facet[] {
  const own = claims.flatMap(({ mode, tests }) => [mode, ...tests.flatMap(({ facets = [] }) => facets)]);
  const judged = new Set([...ALWAYS_JUDGED, ...own]);
  return idsOf(FACETS).filter((facet) => !judged.has(facet));
}

function forTheSite(report: Report): Report {
  const slugs = new Set(report.audits.map(({ slug }) => slug));
  // An audit whose front matter is at fault has no page to link to.
  const hasPage = ({ audit }: { audit: string }): boolean => slugs.has(audit);
  const claims = report.claims.filter(hasPage);
  const judged = [report.totals, ...report.audits.map(({ totals }) => totals), ...claims];
  for (const facet of facetsLeftOut(claims)) for (const { facets } of judged) delete facets[facet];
  return {
    ...report,
    claims,
    fixtures: report.fixtures.filter(hasPage),
    findings: report.findings.filter(hasPage),
    // The pages say so themselves.
    problems: report.problems.filter(({ code }) => code !== 'no-claims'),
  };
}

function linkedFiles({ root, files, audits }: Project): string[] {
  const listed = new Set(files);
  const linked = audits
    .flatMap(({ slug, outline }) => outline?.links.flatMap(({ url }) => addressOf(url, slug) ?? []) ?? [])
    .flatMap(({ path }) => fileOfPath(path, listed) ?? []);
  return [...new Set(linked)].filter((file) => !readFileSync(join(root, file)).includes(0));
}

function packageName(root: string): string | undefined {
  try {
    const { name } = JSON.parse(readText(join(root, 'package.json'))) as { name?: unknown };
    return (typeof name === 'string' && name.trim()) || undefined;
  } catch {
    return undefined;
  }
}

export function titleOf({ root, settings }: Project): string {
  return settings.title ?? packageName(root) ?? basename(root);
}

export async function planSite(root: string): Promise<SitePlan> {
  const report = forTheSite(await buildReport(root));
  const project = await loadProject(root);
  return { root, title: titleOf(project), linkedFiles: linkedFiles(project), interim: false, report };
}
