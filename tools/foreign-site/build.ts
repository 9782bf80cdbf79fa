import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { endingOf, startAstroBuild } from '../scripts/children.ts';
import { publish } from './out.ts';
import type { SitePlan } from './plan.ts';
import { stageSite } from './stage.ts';

/** Astro finds a component's styles only if its path shares a folder with the site's, so links are not followed. */
const KEEP_LINKS = ['--preserve-symlinks'];

/** Builds a project's site into `out`, which stays as it was if that fails. It prints only warnings and errors. */
export async function buildForeignSite(plan: SitePlan, out: string, base: string): Promise<boolean> {
  const stage = realpathSync(mkdtempSync(join(tmpdir(), 'dune-audit-site-')));
  const clear = (): void => rmSync(stage, { recursive: true, force: true, maxRetries: 3 });
  try {
    const env = {
      DUNE_AUDIT_PLAN: stageSite(stage, plan),
      DUNE_AUDIT_BASE: base || '/',
      DUNE_AUDIT_OUT_DIR: '',
      DUNE_AUDIT_CACHE_DIR: join(stage, '.cache/astro'),
    };
    const astro = startAstroBuild(stage, env, KEEP_LINKS);
    process.once('exit', clear);
    const { ok, output } = await endingOf(astro);
    // Astro warns of a project with no audits, whose home page says so itself.
    if (output && (!ok || plan.report.audits.length > 0))
      console.error(output.replaceAll(join(stage, 'audits'), join(plan.root, 'audits')));
    if (ok) publish(join(stage, 'site/dist'), out);
    return ok;
  } finally {
    process.off('exit', clear);
    clear();
  }
}
