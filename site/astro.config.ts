import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import starlight from '@astrojs/starlight';
import { defineConfig, passthroughImageService } from 'astro/config';
import { compileLess } from './integrations/compiling.ts';
import { refuseDatabases } from './integrations/databases.ts';
import { remarkFollowUps } from './integrations/follow-ups.ts';
import { remarkForeignProse } from './integrations/foreign-prose.ts';
import { foreignSite, foreignStarlight, readPlan } from './integrations/foreign.ts';
import { remarkManual } from './integrations/manual.ts';
import { preactForBuild } from './integrations/preact.ts';
import { countModules } from './integrations/progress.ts';
import { remarkReadings } from './integrations/readings.ts';
import { reloadOnReport } from './integrations/reload.ts';
import { searchIndex } from './integrations/search.ts';
import { remarkTypography } from './integrations/typography.ts';
import { ROOMS_PATH } from '../tools/server/protocol.ts';

const { DUNE_AUDIT_BASE: base = '/', DUNE_AUDIT_OUT_DIR: outDir, DUNE_AUDIT_CACHE_DIR: cacheDir } = process.env;
/** Where `npm run dev` serves the rooms. */
const devRooms = process.env.DUNE_AUDIT_DEV_ROOMS;
const isBuild = process.env.NODE_ENV === 'production';
const projectRoot = fileURLToPath(new URL('..', import.meta.url));
/** Of somebody else's project, if the site is theirs. */
const plan = process.env.DUNE_AUDIT_PLAN ? readPlan(process.env.DUNE_AUDIT_PLAN) : undefined;
const publicDir = resolve(projectRoot, 'site/public');
const playsPositions = !plan || plan.report.fixtures.length > 0;

export default defineConfig({
  output: 'static',
  base,
  outDir: outDir ? resolve(outDir) : './dist',
  cacheDir: cacheDir ? resolve(cacheDir) : '../.cache/astro',
  image: { service: passthroughImageService() },
  devToolbar: { enabled: false },
  prefetch: false,
  // One page is rendered while others are being written.
  build: { concurrency: 4 },
  markdown: {
    smartypants: false,
    remarkPlugins: [
      () => remarkTypography(plan),
      ...(plan ? [() => remarkForeignProse({ plan, base, publicDir })] : []),
      [remarkManual, { base, projectRoot }],
      remarkReadings,
      remarkFollowUps,
    ],
  },
  vite: {
    cacheDir: resolve(cacheDir ?? resolve(projectRoot, '.cache/astro'), 'vite'),
    plugins: [refuseDatabases(), ...(isBuild ? [await compileLess(projectRoot, playsPositions), countModules()] : [])],
    server: { proxy: devRooms ? { [ROOMS_PATH]: { target: devRooms } } : {} },
  },
  integrations: [
    starlight({
      title: 'dune-audit',
      description: 'A rules audit workbench for the 2019 Dune board game.',
      logo: { src: './src/assets/logo.svg', alt: '' },
      customCss: ['./src/styles/theme.css', './src/styles/marks.css', './src/styles/content.css'],
      components: {
        Footer: './src/components/Footer.astro',
        Hero: './src/components/Hero.astro',
        Search: './src/components/Search.astro',
        SocialIcons: './src/components/HeaderLinks.astro',
      },
      routeMiddleware: './src/lib/navigation.ts',
      sidebar: [],
      pagination: false,
      // `searchIndex` runs Pagefind instead, for the dialog that lists the rules first.
      pagefind: false,
      disable404Route: true,
      markdown: { processedDirs: ['../audits/', '../docs/'] },
      expressiveCode: {
        themes: ['vitesse-dark', 'vitesse-light'],
        useStarlightUiThemeColors: true,
        styleOverrides: { borderRadius: '0.375rem', frames: { shadowColor: 'transparent' } },
      },
      ...(plan && foreignStarlight(plan)),
    }),
    plan && foreignSite(plan, projectRoot),
    isBuild ? preactForBuild() : (await import('@astrojs/preact')).default(),
    // Starlight adds a sitemap unless it finds one, and a sitemap needs a public address, which this site lacks.
    { name: '@astrojs/sitemap', hooks: {} },
    reloadOnReport(projectRoot),
    searchIndex(),
  ],
});
