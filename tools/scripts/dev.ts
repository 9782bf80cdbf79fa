import { execFile } from 'node:child_process';
import { setTimeout as pause } from 'node:timers/promises';
import { promisify } from 'node:util';
import { watch } from 'chokidar';
import { PACKAGE_ROOT, writeCache } from '../files.ts';
import { CLI, REPORT, announce, portSetting, runEvidence, startAstro, succeeded } from './steps.ts';

const SETTLE_MS = 100;

/** In a process of its own, so that it sees the engine as it is now. */
async function writeReport(): Promise<void> {
  try {
    const { stdout } = await promisify(execFile)(process.execPath, [CLI, 'report', '--json'], { maxBuffer: Infinity });
    writeCache(PACKAGE_ROOT, REPORT, JSON.parse(stdout));
  } catch (error) {
    console.error(`The report was not updated: ${(error as Error).message}`);
  }
}

let changed = false;
let refreshing = false;

/** The first report shows new text at once, and results as stale; the second has the new results. */
async function refresh(): Promise<void> {
  changed = true;
  if (refreshing) return;
  refreshing = true;
  while (changed) {
    await pause(SETTLE_MS);
    changed = false;
    await writeReport();
    await runEvidence();
    await writeReport();
  }
  refreshing = false;
}

const port = portSetting();
announce('Reading the audits');
await writeReport();
const astro = startAstro('dev', '--host', '127.0.0.1', '--port', String(port));
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => astro.kill(signal));
watch(['audits', 'engine', 'tests'], { ignoreInitial: true }).on('all', () => void refresh());
void refresh();
process.exit((await succeeded(astro)) || astro.killed ? 0 : 1);
