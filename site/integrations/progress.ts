import type { Plugin } from 'vite';
import type { Stage } from '../../tools/scripts/build-progress.ts';

/** Moves the bar of the process that started site/build.js. */
export function tellProgress(stage: Stage): void {
  if (process.connected) process.send?.(stage);
}

export function countModules(): Plugin {
  const seen = new Set<string>();
  return {
    name: 'dune-audit:progress',
    config: () => tellProgress('start'),
    moduleParsed({ id }) {
      if (seen.has(id) || /node_modules|[?\0]/.test(id)) return;
      seen.add(id);
      tellProgress('module');
    },
  };
}
