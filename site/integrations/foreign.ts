// Turns the site into that of somebody else's project. tools/foreign-site/stage.ts has chosen its pages.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { AstroIntegration } from 'astro';
import { normalizePath, type Plugin } from 'vite';
import type { SitePlan } from '../../tools/foreign-site/plan.ts';

/** Each module of src/ on the left gives way to the one of src/foreign/ on the right. */
const REPLACED = {
  'lib/report.ts': 'report.ts',
  'lib/sections.ts': 'sections.ts',
  'designer/packs.ts': 'packs.ts',
  'designer/TableChoices.astro': 'TableChoices.astro',
};
const WITHOUT_FIXTURES = {
  'components/Position.astro': 'NoPosition.astro',
  'components/Compare.astro': 'NoPosition.astro',
};

export function readPlan(file: string): SitePlan {
  return JSON.parse(readFileSync(file, 'utf8')) as SitePlan;
}

function replaceModules({ report }: SitePlan, projectRoot: string): Plugin {
  const inSource = (path: string): string => normalizePath(resolve(projectRoot, 'site/src', path));
  const pairs = Object.entries({ ...REPLACED, ...(report.fixtures.length === 0 && WITHOUT_FIXTURES) });
  const replacements = new Map(pairs.map(([ours, theirs]) => [inSource(ours), inSource(`foreign/${theirs}`)]));
  return {
    name: 'dune-audit:foreign',
    enforce: 'pre',
    resolveId: (source, importer) => importer && replacements.get(normalizePath(resolve(importer, '..', source))),
    load: (id) => (id === inSource('lib/foreign.ts') ? 'export const FOREIGN = true;' : null),
  };
}

export function foreignSite(plan: SitePlan, projectRoot: string): AstroIntegration {
  return {
    name: 'dune-audit:foreign',
    hooks: {
      'astro:config:setup': ({ injectRoute, updateConfig }) => {
        injectRoute({ pattern: '/', entrypoint: './src/foreign/Home.astro' });
        updateConfig({ vite: { plugins: [replaceModules(plan, projectRoot)], resolve: { preserveSymlinks: true } } });
      },
    },
  };
}

/** What differs in Starlight's settings. */
export function foreignStarlight({ title }: SitePlan): object {
  return {
    title,
    description: `The audits of ${title}.`,
    logo: undefined,
    routeMiddleware: './src/foreign/navigation.ts',
  };
}
