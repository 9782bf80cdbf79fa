import { parentPort, workerData } from 'node:worker_threads';
import { playMatch } from './game.ts';
import { matchOf, type Plan } from './plan.ts';

parentPort?.on('message', (number: number) => parentPort?.postMessage(playMatch(matchOf(workerData as Plan, number))));
