// Our own tests have hundreds of trials to get through, so they are spared a new process for each.
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { normalizePath, type Plugin } from 'vite';
import type { TestProjectInlineConfiguration } from 'vitest/config';
import { createVitest, type TestSpecification, type Vitest } from 'vitest/node';
import { evidenceConfig } from '../../evidence/config.ts';
import { bundledEngine } from '../../evidence/engine-for-tests.ts';
import { ENGINE_BUNDLE } from '../../evidence/hits.ts';
import { importsOf } from '../../evidence/reporter.ts';
import { PACKAGE_ROOT, cachePath, relativePath } from '../../files.ts';
import type { EngineCode } from '../../trace/engine-code.ts';
import { NO_RESULT, type Session, type Texts, type Trial, type TrialResult } from './trials.ts';

const RUNNER = normalizePath(join(PACKAGE_ROOT, 'tools/proof/tests/our-runner.ts'));

interface Worker {
  pid: number;
  socket: Socket;
  lines: AsyncIterator<string>;
  ended: Promise<unknown>;
}

function textsPlugin(root: string, texts: Texts): Plugin {
  return { name: 'dune-audit:mutants', enforce: 'pre', load: (id) => texts.of(relativePath(root, id)) };
}

/** One Vitest, which runs one test file at a time on these texts. */
export class VitestLane {
  private constructor(
    private readonly root: string,
    private readonly texts: Texts,
    private readonly vitest: Vitest,
    private readonly server: Server,
    private readonly specifications: TestSpecification[],
  ) {}

  static async open(root: string, engine: EngineCode, texts: Texts, scratch: string): Promise<VitestLane> {
    const folder = mkdtempSync(join(scratch, 'v'));
    const socket = join(process.platform === 'win32' ? '\\\\?\\pipe' : '', folder, 's');
    const prover = { socket, bundle: join(folder, ENGINE_BUNDLE) };
    const bundled = bundledEngine(engine, folder, ({ file, text }) => texts.of(file) ?? text);
    const config = evidenceConfig(root, bundled, textsPlugin(root, texts));
    const projects = (config.projects as TestProjectInlineConfiguration[]).map((project) => ({
      ...project,
      plugins: project.plugins?.filter((plugin) => (plugin as Plugin).name !== 'dune-audit:probe'),
      test: { ...project.test, runner: RUNNER, isolate: true, provide: { prover }, includeTaskLocation: false },
    }));
    const quiet = new Writable({ write: (_chunk, _encoding, done) => done() });
    const vitest = await createVitest(
      'test',
      { ...config, projects, reporters: [{}], project: '!fixtures', config: false, watch: false, update: 'none' },
      { cacheDir: cachePath(root, 'vite') },
      { stdout: quiet, stderr: quiet },
    );
    await vitest.standalone();
    return new VitestLane(root, texts, vitest, createServer().listen(socket), await vitest.globTestSpecifications());
  }

  session(file: string): Session {
    let worker: Worker | undefined;
    const close = async (): Promise<void> => {
      const last = worker;
      worker = undefined;
      last?.socket.write('null\n');
      await last?.ended;
      last?.socket.destroy();
    };
    const run = async (trial: Trial, deadline: number): Promise<TrialResult> => {
      if (trial.careful) await close();
      worker ??= await this.start(file);
      if (!worker) return NO_RESULT;
      const { pid, socket, lines } = worker;
      const timer = setTimeout(() => process.kill(pid, 'SIGKILL'), deadline);
      socket.write(`${JSON.stringify(trial)}\n`);
      const { value } = (await lines.next().catch(() => ({}))) as { value?: string };
      clearTimeout(timer);
      if (value !== undefined) return JSON.parse(value) as TrialResult;
      await close();
      return NO_RESULT;
    };
    return { isCareful: false, run, close, imported: () => this.importsOf(file) };
  }

  async close(): Promise<void> {
    this.server.close();
    await this.vitest.close();
  }

  private importsOf(file: string): string[] {
    const module = this.vitest.state
      .getTestModules()
      .find(({ moduleId }) => relativePath(this.root, moduleId) === file);
    const files = (module ? importsOf(module) : []).map((path) => relativePath(this.root, path));
    return files.filter((path) => this.texts.files.includes(path));
  }

  private async start(file: string): Promise<Worker | undefined> {
    const found = this.specifications.find(({ moduleId }) => relativePath(this.root, moduleId) === file);
    if (!found) return undefined;
    const ended = this.vitest.runTestSpecifications([found]).catch(() => {});
    const [socket] = (await Promise.race([once(this.server, 'connection'), ended.then(() => [])])) as Socket[];
    if (!socket) return undefined;
    const lines = createInterface(socket.on('error', () => {}))[Symbol.asyncIterator]();
    return { pid: Number((await lines.next()).value), socket, lines, ended };
  }
}
