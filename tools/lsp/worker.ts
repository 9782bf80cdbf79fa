// All that reads the project or plays the engine runs in a process apart, which the server can replace or stop.
import { UsageError } from '../commands/options.ts';
import type { Checker } from './checker.ts';
import type { Played } from './play.ts';
import type { Statuses } from './statuses.ts';
import type { Question, Texts } from './types.ts';

let checker: Checker | undefined;

const JOBS = {
  async open(root: string): Promise<void> {
    checker = await (await import('./checker.ts')).Checker.open(root);
  },
  ask: (texts: Texts, question: Question): Promise<unknown> => (checker as Checker).answer(texts, question),
  statuses: async (root: string): Promise<Statuses> => (await import('./statuses.ts')).readStatuses(root),
  play: async (root: string, file: string, text?: string): Promise<Played> =>
    (await import('./play.ts')).playFixture(root, file, text),
};

export type Jobs = typeof JOBS;

export interface Call {
  id: number;
  job: keyof Jobs;
  args: unknown[];
}

export interface Reply {
  id: number;
  result?: unknown;
  error?: string;
}

async function reply({ id, job, args }: Call): Promise<Reply> {
  try {
    return { id, result: await (JOBS[job] as (...args: unknown[]) => Promise<unknown>)(...args) };
  } catch (error) {
    if (!(error instanceof UsageError)) console.error(error);
    return { id, error: (error as Error).message };
  }
}

let queue = Promise.resolve();
process.on('message', (call: Call) => {
  queue = queue.then(async () => void process.send?.(await reply(call)));
});
process.on('disconnect', () => process.exit());
