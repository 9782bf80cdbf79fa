// Runs test files under the project's own Vitest and configuration, or under ours where it has none.
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { job, ownFile, raised, tell, watchReads } from './job.js';

watchReads();
register(pathToFileURL(join(job.home, 'lend-vitest.js')));

/** Hooks only stage and tidy, so an assertion that fails in one is no kill. A hook that throws is left as running. */
function failedInHook({ hooks = {}, errors = [] }) {
  return hooks.beforeEach === 'run' || (hooks.afterEach === 'run' && errors.length === 1);
}

function testsIn(suite, titles, around) {
  return suite.tasks.flatMap((task) => {
    const path = [...titles, task.name];
    const { mode, fails, meta, result, location } = task;
    const [error] = result?.errors ?? [];
    if (task.tasks?.length > 0) return testsIn(task, path, around ?? error?.message);
    const failure =
      result?.state === 'fail'
        ? { message: error?.message ?? 'It failed.', raised: failedInHook(result) ? undefined : raised(error) }
        : around && { message: around };
    const marks = { todo: mode === 'todo', skip: result?.state !== 'pass' && !failure, fails: !!fails };
    return { titles: path, line: location?.line, failure, ...marks, ...meta };
  });
}

function importsOf(servers, path) {
  const graphs = servers.flatMap((server) => [server, ...Object.values(server.environments ?? {})]);
  const modules = new Set(graphs.flatMap(({ moduleGraph }) => [...(moduleGraph?.getModulesByFile(path) ?? [])]));
  for (const { importedModules } of modules) importedModules.forEach((imported) => modules.add(imported));
  return [...modules].flatMap(({ file }) => ownFile(file) ?? []);
}

const { createVitest } = await import(pathToFileURL(job.vitest).href);
const overrides = { watch: false, reporters: [{}], coverage: { enabled: false }, bail: 0, cache: false };
const vitest = await createVitest('test', { root: job.root, ...overrides, ...job.options }, { cacheDir: job.cacheDir });
const servers = vitest.projects.map((project) => project.vite ?? project.server);
for (const { config } of servers) config.server.fs.allow.push(job.home.replaceAll('\\', '/'));
for (const { config } of vitest.projects) {
  const setup = ['counting.js', 'vitest-setup.js'].map((name) => join(job.home, name).replaceAll('\\', '/'));
  config.setupFiles = [...setup, ...config.setupFiles];
  // A snapshot that is written now was not checked, and would be a new file among the sources.
  config.snapshotOptions.updateSnapshot = 'none';
  Object.assign(config, { maxConcurrency: 1, includeTaskLocation: true });
}
const all = await (vitest.globTestSpecifications ?? vitest.globTestFiles).call(vitest);
const wanted = all.filter((spec) => job.files.includes(ownFile(spec.moduleId ?? spec[1])));
await (vitest.standalone ?? vitest.init)?.call(vitest);
if (wanted.length > 0) await (vitest.runTestSpecifications ?? vitest.runFiles).call(vitest, wanted);

const unhandled = vitest.state.getUnhandledErrors();
for (const file of vitest.state.getFiles()) {
  const loose = unhandled.find(({ VITEST_TEST_PATH: path }) => !path || path === file.filepath);
  tell({
    type: 'file',
    file: ownFile(file.filepath),
    error:
      file.result?.errors?.[0]?.message ??
      (loose ? `An error was raised where no test awaited it: ${loose.message}` : null),
    tests: testsIn(file, [], undefined),
    imports: importsOf(servers, file.filepath),
  });
}
tell({ type: 'done', found: wanted.map((spec) => ownFile(spec.moduleId ?? spec[1])), error: unhandled[0]?.message });
await vitest.close();
process.exit(0);
