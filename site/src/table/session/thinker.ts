import type { Action } from '../../../../engine/core.ts';
import type { Problem } from './thought.ts';

export type Think = (problem: Problem) => Promise<Action | null>;

const thinkHere: Think = async (problem) => (await import('./thought.ts')).solve(problem);

/**
 * Puts problems to a worker, which is started by the first. Once it fails, whether to load or to answer, the page
 * thinks for itself: the decisions are the same, and a bot's own fault is then thrown where it can be shown.
 */
export function thinker(start: () => Worker): Think {
  /** A worker answers in the order that it was asked. */
  const waiting: { problem: Problem; answer(action: Action | null | Promise<Action | null>): void }[] = [];
  let worker: Worker | undefined;
  let failed = false;
  const giveUp = (): void => {
    failed = true;
    worker?.terminate();
    for (const { problem, answer } of waiting.splice(0)) answer(thinkHere(problem));
  };
  const started = (): Worker => {
    const fresh = start();
    fresh.onmessage = ({ data }: MessageEvent<Action | null>) => waiting.shift()?.answer(data);
    fresh.onerror = fresh.onmessageerror = (event: Event) => {
      event.preventDefault();
      giveUp();
    };
    return fresh;
  };
  return (problem) => {
    if (failed) return thinkHere(problem);
    return new Promise((answer) => {
      waiting.push({ problem, answer });
      try {
        (worker ??= started()).postMessage(problem);
      } catch {
        giveUp();
      }
    });
  };
}

/** One worker serves every table of the page. */
export const think: Think = thinker(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
