// Astro writes beside its sources, and obeys any configuration that it finds above them. So a project's site is
// built in a folder of its own, laid out like this package, with the project's audits in place of ours.
import { cpSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { PACKAGE_ROOT, readText } from '../files.ts';
import { linkPackages } from '../package/packages.js';
import type { SitePlan } from './plan.ts';

const COPIED = ['package.json', 'tsconfig.json', 'site/astro.config.ts', 'site/build.js', 'site/tsconfig.json'];
const COPIED_FOLDERS = ['site/integrations', 'site/src'];
const LINKED = ['engine', 'tools'];

/** Of site/src/pages. */
function pagesOf({ report }: SitePlan): string[] {
  return [
    ...['404.astro', 'audits', 'changes.astro', 'changes.xml.ts', 'claims.json.ts', 'code', 'findings.astro'],
    ...['matrix/audits', 'matrix/index.astro', 'matrix/rows.json.ts', 'search.json.ts', 'sources.astro'],
    ...(report.passages.length + report.unread.length > 0 ? ['matrix/sources'] : []),
    ...(report.fixtures.length > 0 ? ['fixtures', 'position.astro'] : []),
  ];
}

/** Front matter reaches the site through the report, and Astro's parser would refuse some that ours accepts. */
function proseOf(text: string): string {
  return text.replace(/^\s*---[ \t]*\n(?:.*\n)*?---[ \t]*(?:\n|$)/, '\n');
}

/** Fills an empty folder. Gives the file that holds the plan. */
export function stageSite(stage: string, plan: SitePlan): string {
  const copy = (from: string, to = from): void =>
    cpSync(join(PACKAGE_ROOT, from), join(stage, to), { recursive: true });
  for (const path of [...COPIED, ...COPIED_FOLDERS]) copy(path);
  rmSync(join(stage, 'site/src/pages'), { recursive: true });
  for (const page of pagesOf(plan)) copy(`site/src/pages/${page}`);
  copy('site/src/foreign/favicon.svg', 'site/public/favicon.svg');
  for (const name of LINKED) symlinkSync(join(PACKAGE_ROOT, name), join(stage, name), 'junction');
  linkPackages(PACKAGE_ROOT, stage);
  mkdirSync(join(stage, 'audits'));
  for (const { file } of plan.report.audits) {
    mkdirSync(dirname(join(stage, file)), { recursive: true });
    writeFileSync(join(stage, file), proseOf(readText(join(plan.root, file))));
  }
  const planFile = join(stage, 'plan.json');
  writeFileSync(planFile, JSON.stringify(plan));
  return planFile;
}
