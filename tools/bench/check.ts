import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT, cachePath } from '../files.ts';
import { formatTable } from '../terminal.ts';
import { CLAIMS_PER_AUDIT, generateProject } from './generate.ts';

interface Cost {
  seconds: number;
  cpuSeconds: number;
}

export interface CheckBench {
  sizes: { audits: number; claims: number; cold: Cost; warm: Cost }[];
  targets: { name: string; measured: number; limit: number; met: boolean }[];
}

/** Makes the process say what it used, on all its threads. */
const METER = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.cpuUsage())))`;

function timeCheck(root: string, claims: number): Cost {
  const args = ['--import', METER, join(PACKAGE_ROOT, 'tools/bin.js'), 'check', '--root', root, '--json'];
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', maxBuffer: Infinity });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0 || (JSON.parse(stdout) as { claims: number }).claims !== claims)
    throw new Error(`check did not pass ${claims} generated claims:\n${stdout.slice(0, 500)}${stderr}`);
  const { user, system } = JSON.parse(stderr.trim().split('\n').at(-1) ?? '') as NodeJS.CpuUsage;
  return { seconds, cpuSeconds: (user + system) / 1e6 };
}

function median(costs: readonly Cost[]): Cost {
  const middle = (key: keyof Cost): number => costs.map((cost) => cost[key]).sort((a, b) => a - b)[costs.length >> 1];
  return { seconds: middle('seconds'), cpuSeconds: middle('cpuSeconds') };
}

function measure(audits: number, runs: number): CheckBench['sizes'][number] {
  const root = mkdtempSync(join(tmpdir(), 'dune-audit-bench-'));
  const claims = audits * CLAIMS_PER_AUDIT;
  try {
    generateProject(root, audits);
    const pairs = Array.from({ length: runs }, () => {
      rmSync(cachePath(root), { recursive: true, force: true });
      return { cold: timeCheck(root, claims), warm: timeCheck(root, claims) };
    });
    return { audits, claims, cold: median(pairs.map(({ cold }) => cold)), warm: median(pairs.map(({ warm }) => warm)) };
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}

/** Times the whole `check` process on a generated project, and on one of ten times the size. */
export function benchCheck(runs: number): CheckBench {
  const [small, large] = [measure(100, runs), measure(1000, runs)];
  const target = (name: string, measured: number, limit: number): CheckBench['targets'][number] => ({
    name,
    measured,
    limit,
    met: measured < limit,
  });
  const targets = [
    target('Cold, seconds', small.cold.seconds, 3),
    target('Warm, seconds', small.warm.seconds, 0.7),
    target('Cost of ten times the size, cold', large.cold.seconds / small.cold.seconds, 12),
    target('Cost of ten times the size, warm', large.warm.seconds / small.warm.seconds, 12),
  ];
  return { sizes: [small, large], targets };
}

export function formatCheckBench({ sizes, targets }: CheckBench): string {
  const costs = sizes.map(({ claims, cold, warm }) => [
    String(claims),
    ...[cold.seconds, cold.cpuSeconds, warm.seconds, warm.cpuSeconds].map((each) => each.toFixed(2)),
  ]);
  const verdicts = targets.map(({ name, measured, limit, met }) => [
    name,
    measured.toFixed(2),
    `under ${limit}`,
    met ? 'met' : 'missed',
  ]);
  const head = ['Claims', 'Cold, s', 'Cold, CPU s', 'Warm, s', 'Warm, CPU s'];
  return `${formatTable([head, ...costs])}\n\n${formatTable(verdicts)}`;
}
