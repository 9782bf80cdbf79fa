import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { normalizePath, type Plugin } from 'vite';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import type { TestUserConfig } from 'vitest/node';
import { FIXTURE_FILE, SCRIPT_FILE } from '../catalog/ids.ts';
import { PACKAGE_ROOT, cachePath, relativePath } from '../files.ts';
import { isOurs } from './freshness.ts';
import { BRIEF_RUN_FLAG } from '../pool.ts';
import { PURE_FOLDERS } from './inputs.ts';
import { EvidenceReporter } from './reporter.ts';

const BROWSER_TESTS = 'tests/browser/**/*.test.ts';
/** They share a worker, and one copy of the engine. */
const PURE_TESTS = `tests/{${PURE_FOLDERS.join()}}/**/*.test.ts`;
/** They share a worker too, and so load the libraries once. A file that mocks a module cannot. */
const SHARED_TESTS = 'tests/{formats,room,server,site,tools}/**/!(*.isolated).test.ts';
/** They get the engine file by file, since no file within a bundle can be mocked. */
const MOCKING_TESTS = 'tests/**/*.isolated.test.ts';

function ownModule(name: string): string {
  return normalizePath(join(PACKAGE_ROOT, 'tools', name));
}

function probePlugin(root: string): Plugin {
  return {
    name: 'dune-audit:probe',
    enforce: 'pre',
    async transform(text, id) {
      if (!SCRIPT_FILE.test(id) || !text.includes('@rule')) return undefined;
      const { addProbes } = await import('./probe.ts');
      const probed = addProbes(relativePath(root, id), text);
      return { code: probed.toString(), map: probed.generateMap({ hires: 'boundary' }) };
    },
  };
}

/** Lets Vitest watch and filter fixtures as it does tests. It stores no result of one. */
function fixturePlugin(root: string): Plugin {
  return {
    name: 'dune-audit:fixtures',
    enforce: 'pre',
    load(id) {
      if (!FIXTURE_FILE.test(relativePath(root, id))) return undefined;
      return `import { playFile } from ${JSON.stringify(ownModule('playback/play-file.ts'))};
        import { formatPlayedFile } from ${JSON.stringify(ownModule('playback/transcript.ts'))};
        test(${JSON.stringify(relativePath(root, id))}, () => {
          const played = playFile(${JSON.stringify(id)}, { lenses: true });
          if (!played.passed) throw new Error(formatPlayedFile(played, 'failures'));
        });`;
    },
  };
}

/** Vitest's options for running a project's tests with the probe, and storing their results. */
export function evidenceConfig(root: string, ...extra: Plugin[]): TestUserConfig {
  const project = (
    test: TestProjectInlineConfiguration['test'],
    ...plugins: Plugin[]
  ): TestProjectInlineConfiguration => ({
    root,
    cacheDir: cachePath(root, 'vite'),
    plugins: [...extra, probePlugin(root), ...plugins],
    test: {
      exclude: ['**/node_modules/**', '**/.*/**'],
      execArgv: [BRIEF_RUN_FLAG],
      testTimeout: 120_000,
      hookTimeout: 120_000,
      server: { deps: { external: [/\.cjs$/] } },
      ...test,
    },
  });
  // Tests that overlapped would be credited with each other's anchors.
  const ordinary = { setupFiles: [ownModule('evidence/setup.ts')], includeTaskLocation: true, maxConcurrency: 1 };
  const shared = isOurs(root) ? [SHARED_TESTS] : [];
  const exclude = ['**/node_modules/**', '**/.*/**', '**/dist/**', BROWSER_TESTS, PURE_TESTS, MOCKING_TESTS, ...shared];
  return {
    root,
    reporters: ['dot', new EvidenceReporter(root)],
    maxWorkers: availableParallelism(),
    projects: [
      project(
        { name: 'fixtures', include: ['audits/*/fixtures/*.yaml'], isolate: false, globals: true },
        fixturePlugin(root),
      ),
      project({ name: 'pure', include: [PURE_TESTS], isolate: false, restoreMocks: true, ...ordinary }),
      project({
        name: 'shared',
        include: shared,
        isolate: false,
        restoreMocks: true,
        testTimeout: 240_000,
        hookTimeout: 240_000,
        ...ordinary,
      }),
      project({ name: 'tests', include: ['**/*.test.{ts,tsx,mts,cts}'], exclude, ...ordinary }),
      { ...project({ name: 'mocking', include: [MOCKING_TESTS], ...ordinary }), plugins: [probePlugin(root)] },
      project({
        name: 'browser',
        include: [BROWSER_TESTS],
        isolate: false,
        sequence: { groupOrder: 1 },
        ...ordinary,
      }),
    ],
  };
}
