// Runs in Vitest's worker. A worker takes a second to start, so it stays for all of a file's trials. Vitest goes through
// its lists as they grow: adding to one runs the tests again, and adding to the other loads them again first.
import { createRequire } from 'node:module';
import { connect } from 'node:net';
import { createInterface } from 'node:readline';
import {
  TestRunner,
  inject,
  vi,
  type RunnerTask,
  type RunnerTestCase,
  type RunnerTestFile,
  type RunnerTestSuite,
} from 'vitest';
import { claimsInTitle } from '../../anchors/titles.ts';
import { Switch } from './our-switch.ts';
import type { Trial } from './trials.ts';

declare module 'vitest' {
  interface ProvidedContext {
    prover: { socket: string; bundle: string };
  }
}

const { socket, bundle } = inject('prover');
const prover = connect(socket).on('close', () => process.kill(process.pid, 'SIGKILL'));
const trials = createInterface(prover)[Symbol.asyncIterator]();
const tell = (message: unknown): void => void prover.write(`${JSON.stringify(message)}\n`);
tell(process.pid);

function claimsOf(test: RunnerTestCase): string[] {
  const { claims } = test.meta as { claims?: unknown };
  return [...(Array.isArray(claims) ? (claims as string[]) : []), ...claimsInTitle(test.fullTestName)];
}

/** Its place in the file, since titles need not differ. */
function keyOf({ id, file }: RunnerTask): string {
  return id.slice(file.id.length);
}

export default class TrialRunner extends TestRunner {
  private trial: Trial | undefined;
  private switch!: Switch;
  private error: unknown;
  /** Whether the prover has had the last trial's result. */
  private isTold = false;
  private queue: RunnerTestFile[] = [];
  private readonly modes = new WeakMap<RunnerTask, RunnerTask['mode']>();

  async onBeforeCollect(): Promise<void> {
    this.trial ??= await this.next();
    this.begin();
  }

  onBeforeRunFiles(files: RunnerTestFile[]): void {
    this.queue = files;
    this.restore(files[0]);
  }

  override async onBeforeRunSuite(suite: RunnerTestSuite): Promise<void> {
    if (!this.wants(suite)) suite.mode = 'skip';
    if (!this.trial?.careful) suite.tasks.sort((a, b) => this.rank(a) - this.rank(b));
    await super.onBeforeRunSuite(suite);
  }

  override async onBeforeRunTask(test: RunnerTask): Promise<void> {
    if (!this.wants(test)) test.mode = 'skip';
    // A second try would hide a kill.
    Object.assign(test, { retry: 0, repeats: 0 });
    await super.onBeforeRunTask(test);
    this.error = undefined;
    if (test.mode === 'run') this.switch.begin();
  }

  /** Hooks only stage and tidy, so an assertion that fails in one is no kill. */
  async runTask(test: RunnerTestCase): Promise<void> {
    try {
      await this.switch.watch(TestRunner.getTestFn(test));
    } catch (error) {
      this.error = error;
      throw error;
    } finally {
      // Those of `expect.soft`.
      this.error = test.result?.errors?.[0] ?? this.error;
    }
  }

  override onAfterRunTask(test: RunnerTestCase): void {
    super.onAfterRunTask(test);
    const { state, duration = 0 } = test.result ?? {};
    this.switch.end(keyOf(test), test.fails ? [] : claimsOf(test), state === 'pass', this.error, duration);
  }

  override async onAfterRunSuite(suite: RunnerTestSuite): Promise<void> {
    await super.onAfterRunSuite(suite);
    if (suite !== suite.file) return;
    // A test that crashed may have left anything behind it.
    if (this.trial?.reloads || this.switch.result().tests.some(({ ending }) => ending === 'crashed')) return;
    await this.advance();
    if (!this.trial || this.trial.reloads) return;
    this.begin();
    this.restore(suite);
    this.queue.push(suite.file);
  }

  override async onAfterRunFiles(): Promise<void> {
    super.onAfterRunFiles();
    const last = this.trial;
    if (!this.isTold) await this.advance();
    if (!this.trial) return;
    if (last?.reloads || this.trial.reloads) delete createRequire(bundle).cache[bundle];
    const { files } = (this as unknown as { workerState: { ctx: { files: unknown[] } } }).workerState.ctx;
    files.push(files[0]);
  }

  private begin(): void {
    this.switch = new Switch(this.trial as Trial, this.config.root);
    this.isTold = false;
  }

  private async advance(): Promise<void> {
    vi.useRealTimers().unstubAllGlobals().unstubAllEnvs();
    tell(this.switch.result());
    this.trial = await this.next();
    this.isTold = true;
  }

  /** Puts a task back as it was collected. */
  private restore(task: RunnerTask): void {
    if (!this.modes.has(task)) this.modes.set(task, task.mode);
    else Object.assign(task, { mode: this.modes.get(task), result: undefined });
    if (task.type !== 'test') for (const each of task.tasks) this.restore(each);
  }

  private wants(task: RunnerTask): boolean {
    return task.type === 'test'
      ? this.switch.wants(keyOf(task), claimsOf(task))
      : task.tasks.some((each) => this.wants(each));
  }

  private rank(task: RunnerTask): number {
    if (task.type !== 'test') return Math.min(Number.MAX_SAFE_INTEGER, ...task.tasks.map((each) => this.rank(each)));
    const place = Object.keys(this.trial?.tests ?? {}).indexOf(keyOf(task));
    return place < 0 ? Number.MAX_SAFE_INTEGER : place;
  }

  private async next(): Promise<Trial | undefined> {
    const { value } = (await trials.next()) as { value?: string };
    return (JSON.parse(value ?? 'null') as Trial | null) ?? undefined;
  }
}
