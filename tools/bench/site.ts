import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { listFiles } from '../files.ts';
import { CLI } from '../scripts/children.ts';
import { atMost, type Figure } from './figures.ts';
import { generateProject } from './generate.ts';

const SIZES = [20, 85, 340];

interface Cost {
  audits: number;
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

/** Makes each Node process add what it used to a file, since the compiler runs in one of its own. */
function meter(file: string): string {
  const note = `appendFileSync(${JSON.stringify(file)},Object.values(process.cpuUsage()).join(' ')+' ')`;
  const code = `import{appendFileSync}from'node:fs';import{isMainThread}from'node:worker_threads';isMainThread&&process.on('exit',()=>${note})`;
  return `--import=data:text/javascript,${encodeURIComponent(code)}`;
}

function measure(audits: number): Cost {
  const folder = mkdtempSync(join(tmpdir(), 'dune-audit-bench-'));
  const [root, out, usage] = ['project', 'site', 'usage'].map((name) => join(folder, name));
  try {
    generateProject(root, audits);
    const options = { encoding: 'utf8', env: { ...process.env, NODE_OPTIONS: meter(usage) } } as const;
    const start = performance.now();
    const { status, stderr } = spawnSync(process.execPath, [CLI, 'build', '--root', root, '--out', out], options);
    const seconds = (performance.now() - start) / 1000;
    const files = listFiles(out);
    if (status !== 0 || files.filter((file) => /^audits\/.+\/index\.html$/.test(file)).length !== audits)
      throw new Error(`build did not write ${audits} generated audits:\n${stderr}`);
    const millions = (amounts: number[]): number => amounts.reduce((sum, amount) => sum + amount, 0) / 1e6;
    const cpuSeconds = millions(readFileSync(usage, 'utf8').split(' ').map(Number));
    return { audits, seconds, cpuSeconds, megabytes: millions(files.map((file) => statSync(join(out, file)).size)) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Times a cold `build --root` at each size. */
export function benchSite(): Figure[] {
  const costs = SIZES.map(measure);
  const [small, middle, large] = costs;
  // What one more audit costs. The build's fixed part would hide a square in a plain ratio.
  const slope = (from: Cost, to: Cost, key: keyof Cost): number => (to[key] - from[key]) / (to.audits - from.audits);
  const growth = (key: keyof Cost): number => slope(middle, large, key) / slope(small, middle, key);
  return [
    ...costs.flatMap(({ audits, seconds, cpuSeconds, megabytes }) => [
      { name: `${audits} audits, seconds`, measured: seconds },
      { name: `${audits} audits, CPU seconds`, measured: cpuSeconds },
      { name: `${audits} audits, megabytes`, measured: megabytes },
    ]),
    atMost('Time for four times the audits, as a multiple', large.seconds / middle.seconds, 4),
    // No target: between the two small sizes, the difference is little more than one run's noise.
    { name: 'CPU for one more audit, large against small', measured: growth('cpuSeconds') },
    atMost('Bytes for one more audit, large against small', growth('megabytes'), 1.1),
  ];
}
