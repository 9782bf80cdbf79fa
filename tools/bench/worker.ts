import { parentPort, workerData } from 'node:worker_threads';
import type { Plan } from '../simulate/plan.ts';
import { measure } from './measures.ts';

parentPort?.postMessage(measure(workerData as Plan));
