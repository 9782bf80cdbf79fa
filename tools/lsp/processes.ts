import { fork, type ChildProcess } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../files.ts';
import type { Answers, Question, Texts } from './types.ts';
import type { Jobs, Reply } from './worker.ts';

const running = new Set<WorkerProcess>();
// One that is caught in a loop would never notice that the server has gone.
process.on('exit', () => running.forEach((worker) => worker.stop()));

/** A process that runs the package's code as it is saved now. Whatever it prints goes to stderr. */
class WorkerProcess {
  private readonly child: ChildProcess;
  private readonly waiting = new Map<number, (reply: Reply) => void>();
  private calls = 0;
  /** Why it no longer answers. */
  ended: string | undefined;

  constructor() {
    const entry = join(PACKAGE_ROOT, 'tools/lsp/start-worker.js');
    this.child = fork(entry, { stdio: ['ignore', 2, 2, 'ipc'], serialization: 'advanced', execArgv: [] });
    const crashed = (): void => this.stop("dune-audit's code could not run. The server's log has the cause.");
    this.child.on('message', (reply: Reply) => this.waiting.get(reply.id)?.(reply));
    this.child.on('error', crashed).on('exit', crashed);
    running.add(this);
  }

  async call<J extends keyof Jobs>(job: J, ...args: Parameters<Jobs[J]>): Promise<Awaited<ReturnType<Jobs[J]>>> {
    if (this.ended) throw new Error(this.ended);
    const id = this.calls++;
    const { result, error } = await new Promise<Reply>((resolve) => {
      this.waiting.set(id, resolve);
      this.child.send({ id, job, args });
    });
    this.waiting.delete(id);
    if (error !== undefined) throw new Error(error);
    return result as Awaited<ReturnType<Jobs[J]>>;
  }

  stop(reason = 'It was stopped.'): void {
    this.ended ??= reason;
    running.delete(this);
    this.child.kill('SIGKILL');
    for (const [id, resolve] of this.waiting) resolve({ id, error: this.ended });
  }
}

const MOST_SECONDS = 120;

/** One job in a new process, so that it plays the engine as it is saved, and cannot hold up typing. */
export async function runApart<J extends keyof Jobs>(
  job: J,
  ...args: Parameters<Jobs[J]>
): Promise<Awaited<ReturnType<Jobs[J]>>> {
  const worker = new WorkerProcess();
  const timer = setTimeout(() => worker.stop(`It was stopped after ${MOST_SECONDS} seconds.`), MOST_SECONDS * 1000);
  try {
    return await worker.call(job, ...args);
  } finally {
    clearTimeout(timer);
    worker.stop();
  }
}

/** The process that keeps the project in memory. */
export class CheckerProcess {
  private current: WorkerProcess | undefined;
  private next: WorkerProcess | undefined;
  private opening: Promise<void> | undefined;

  constructor(private readonly root: string) {}

  /** The old process answers until the new one has read the project, and stays if the new one cannot. */
  restart(): Promise<void> {
    this.next?.stop();
    const worker = (this.next = new WorkerProcess());
    const open = async (): Promise<void> => {
      try {
        await worker.call('open', this.root);
      } catch (error) {
        worker.stop();
        if (this.next !== worker) return this.opening;
        this.next = undefined;
        throw error;
      }
      this.current?.stop();
      [this.current, this.next] = [worker, undefined];
    };
    return (this.opening = open());
  }

  async ready(): Promise<WorkerProcess> {
    if (!this.current || this.current.ended) await (this.next ? this.opening : this.restart());
    return this.current as WorkerProcess;
  }

  async ask<Q extends Question>(texts: Texts, question: Q): Promise<Answers[Q['about']]> {
    const worker = await this.ready();
    try {
      return (await worker.call('ask', texts, question)) as Answers[Q['about']];
    } catch (error) {
      if (worker === this.current) throw error;
      return this.ask(texts, question);
    }
  }
}
