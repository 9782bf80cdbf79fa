import type { Reporter, SerializedError, TestCase, TestModule, TestSuite } from 'vitest/node';
import { claimsInTitle } from '../anchors/titles.ts';
import { listFiles, readCache, relativePath } from '../files.ts';
import type { Stamp } from '../snapshot.ts';
import { ENGINE_CODE, Freshness, isOurs } from './freshness.ts';
import { ENGINE_BUNDLE } from './hits.ts';
import { SITE_INPUTS, SITE_STAMP, inputsOf, isBrowserTest, isPureTest } from './inputs.ts';
import { forgetResult, readResult, writeResult, type FileResult, type Findings, type TestResult } from './results.ts';

/** A hook that throws leaves its tests skipped or passed, and the error on their suite. */
function errorAround(node: TestModule | TestSuite): string | null {
  return node.errors()[0]?.message ?? (node.type === 'suite' ? errorAround(node.parent) : null);
}

function judge(test: TestCase): Pick<TestResult, 'outcome' | 'message'> {
  const result = test.result();
  const error = result.state === 'failed' ? (result.errors[0]?.message ?? 'It failed.') : errorAround(test.parent);
  if (error !== null) return { outcome: 'failed', message: error };
  const notRun = (message: string): ReturnType<typeof judge> => ({ outcome: 'not-run', message });
  if (test.options.mode === 'todo') return notRun('It is still to do.');
  if (result.state !== 'passed') return notRun((result.state === 'skipped' && result.note) || 'It was skipped.');
  if (test.options.fails) return notRun('It is expected to fail, so it shows nothing.');
  if ((test.meta() as Findings).assertions === 0) return notRun('It never calls expect, so it shows nothing.');
  return { outcome: 'passed', message: null };
}

function toResult(test: TestCase): TestResult {
  const { claims: listed, facets, ran } = test.meta() as Findings;
  const titled = claimsInTitle(test.fullName);
  const claims = titled.length > 0 ? [...new Set([...(listed ?? []), ...titled])] : listed;
  return { name: test.fullName, line: test.location?.line ?? 1, ...judge(test), claims, facets, ran };
}

/** The files that a test imports, directly or not, but for the engine's bundle. */
export function importsOf({ project, moduleId }: TestModule): string[] {
  const graphs = Object.values(project.vite.environments).map(({ moduleGraph }) => moduleGraph);
  const modules = new Set(graphs.flatMap((graph) => graph.getModuleById(moduleId) ?? []));
  for (const { importedModules } of modules) importedModules.forEach((imported) => modules.add(imported));
  return [...modules].flatMap(({ file }) => (file && !file.endsWith(ENGINE_BUNDLE) ? file : []));
}

/** Stores each file's results, stamped with the hashes that its inputs had when the run began. */
export class EvidenceReporter implements Reporter {
  private snapshot!: Freshness;
  private topLevel: string[] = [];

  /** `bundled` holds the engine that the tests are given, if they do not load its files. */
  constructor(
    private readonly root: string,
    private readonly bundled?: Freshness,
  ) {}

  /** Everything is hashed now, so that a file edited during the run leaves its results stale. */
  async onTestRunStart(): Promise<void> {
    this.snapshot = this.bundled ?? (await Freshness.of(this.root));
    this.topLevel = [...new Set(listFiles(this.root).map((file) => file.split('/')[0]))];
    this.snapshot.stamp(this.topLevel);
  }

  /** Nothing is stored sooner, since an error in a promise that no test awaited is only told of now. */
  onTestRunEnd(modules: readonly TestModule[], unhandled: readonly SerializedError[]): void {
    const blamed = (error: SerializedError): TestModule | undefined =>
      modules.find(({ moduleId }) => moduleId === error.VITEST_TEST_PATH);
    // Files that share a worker can be blamed for each other's errors, so none of them has passed.
    const mayHaveRaised = ({ project }: TestModule, error: SerializedError): boolean =>
      !blamed(error) || (blamed(error)?.project === project && !project.config.isolate);
    for (const module of modules.filter(({ project }) => project.name !== 'fixtures')) {
      const own = unhandled.find((error) => blamed(error) === module);
      const isUnfinished = ['pending', 'queued'].includes(module.state());
      if (own) this.store(module, `An error was raised where no test awaited it: ${own.message}`);
      else if (isUnfinished || unhandled.some((error) => mayHaveRaised(module, error)))
        forgetResult(this.root, relativePath(this.root, module.moduleId));
      else this.store(module, null);
    }
  }

  private store(module: TestModule, unhandled: string | null): void {
    const file = relativePath(this.root, module.moduleId);
    if (isBrowserTest(file) && !this.siteIsCurrent()) return;
    // Tests that a name filter left out keep their results, provided that those are current.
    const filter = module.project.config.testNamePattern ?? module.project.vitest.config.testNamePattern;
    const last = filter && readResult(this.root, file);
    const kept = last && !this.snapshot.staleBy(last) ? last.tests : [];
    const tests = [...module.children.allTests()].map((test, index) => {
      const leftOut = test.result().state === 'skipped' && kept[index]?.name === test.fullName;
      return leftOut ? kept[index] : toResult(test);
    });
    const partial = Boolean(filter) && tests.some(({ outcome }) => outcome === 'not-run');
    writeResult(this.root, file, {
      ...this.dependencies(module, file),
      error: errorAround(module) ?? unhandled,
      partial,
      tests,
    });
  }

  /** A browser test of an old build says nothing about the code as it is. */
  private siteIsCurrent(): boolean {
    const built = readCache<{ stamp: Stamp }>(this.root, SITE_STAMP);
    return SITE_INPUTS.every((path) => built?.stamp[path] === this.snapshot.hash(path));
  }

  private dependencies(module: TestModule, file: string): Pick<FileResult, 'inputs' | 'trace'> {
    const { root, snapshot } = this;
    const inputs = inputsOf(root, file, this.topLevel);
    const covered = (path: string): boolean => inputs.some((input) => path.startsWith(`${input}/`));
    const imported = importsOf(module).map((path) => relativePath(root, path));
    const isEngine = (path: string): boolean => isOurs(root) && path.startsWith('engine/');
    inputs.push(...imported.filter((path) => !covered(path) && !isEngine(path) && !/node_modules|\0/.test(path)));
    const { entered } = module.meta() as { entered?: string };
    if (!entered || !isPureTest(root, file) || snapshot.engine.parts instanceof Error)
      return { inputs: snapshot.stamp(imported.some(isEngine) ? [...inputs, ENGINE_CODE] : inputs) };
    const trace = snapshot.engine.traceOf({ entered: Buffer.from(entered, 'base64'), packs: 'all', imported });
    return { inputs: snapshot.stamp(inputs), trace };
  }
}
