// eslint-disable-next-line no-restricted-imports -- A worker's bundle cannot be split, so it holds every pack.
import '../../../../engine/index.ts';
import { solve, type Problem } from './thought.ts';

addEventListener('message', ({ data }: MessageEvent<Problem>) => postMessage(solve(data)));
