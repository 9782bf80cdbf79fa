import { parentPort } from 'node:worker_threads';
import { articleOf } from './article.ts';

parentPort?.on('message', ({ source, text }: { source: string; text: string }) =>
  parentPort?.postMessage(articleOf(source, text)),
);
