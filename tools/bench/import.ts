import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../files.ts';
import type { ImportResult } from '../import/import.ts';
import { atMost, type Figure } from './figures.ts';

const FILES = 340;
const BYTES = 15_000;
const PROSE = `The storm moves before anybody ships, and forces that stand in open sand are lost. Nobody disputes this, but
the order of the losses matters when two factions share a territory, since the first to lose may be paid for it.
A saved game must come back to the same question, and must not ask it twice (see a < b, and {seat, turn}).`;

function section(file: number, part: number): string {
  const other = (file + part + 1) % FILES;
  return `## Part ${part}${part % 4 === 3 ? ' — 8 October 2026' : ''}

${PROSE} It is **settled** by \`resolve${other}\` in \`game/rule-${other}.ts\`, and not by \`missing${part}\`.

${PROSE} See [the other audit](AUDIT_${other}.md#part-1) and AUDIT_${file}.md.

- The first case keeps its *order*, as game/rule-${file}.ts:2 has it.
- The second case is refused before anything is paid.

${part % 3 === 0 ? '| Case | Result |\n| --- | --- |\n| One force | Lost |\n| Two forces | `kept` |\n| None | Nothing |' : PROSE}
${part % 5 === 0 ? '\n```ts\nconst lost = forces.filter((force) => force.inSand);\n```\n' : ''}
`;
}

function generate(root: string): void {
  for (const folder of ['docs', 'game']) mkdirSync(join(root, folder));
  for (let file = 0; file < FILES; file++) {
    let text = `# Audit ${file}\n\nSource audit, 6 September 2026.\n\n`;
    for (let part = 0; text.length < BYTES; part++) text += section(file, part);
    writeFileSync(join(root, `docs/AUDIT_${file}.md`), text);
    const body = '  total += 1;\n'.repeat(200);
    writeFileSync(join(root, `game/rule-${file}.ts`), `export function resolve${file}(total: number) {\n${body}}\n`);
  }
}

/** Makes the process say what it used, on all its threads. */
const METER = `data:text/javascript,process.on('exit',()=>console.error(JSON.stringify(process.cpuUsage())))`;

function timeImport(root: string, expected: string): { seconds: number; cpuSeconds: number } {
  const args = [join(PACKAGE_ROOT, 'tools/bin.js'), 'import', join(root, 'docs'), '--root', root, '--json'];
  const start = performance.now();
  const run = spawnSync(process.execPath, ['--import', METER, ...args], { encoding: 'utf8', maxBuffer: Infinity });
  const seconds = (performance.now() - start) / 1000;
  const pages = run.status === 0 ? (JSON.parse(run.stdout) as ImportResult).pages : [];
  if (pages.filter(({ status }) => status === expected).length !== FILES)
    throw new Error(`import did not leave ${FILES} pages ${expected}:\n${run.stdout.slice(0, 500)}${run.stderr}`);
  const { user, system } = JSON.parse(run.stderr.trim().split('\n').at(-1) ?? '') as NodeJS.CpuUsage;
  return { seconds, cpuSeconds: (user + system) / 1e6 };
}

/** Times the whole `import` process on generated audits that link to each other and name the code. */
export function benchImport(): Figure[] {
  const root = mkdtempSync(join(tmpdir(), 'dune-audit-bench-'));
  try {
    generate(root);
    const [first, again] = [timeImport(root, 'created'), timeImport(root, 'unchanged')];
    return [
      atMost(`Importing ${FILES} files of 15 KB, seconds`, first.seconds, 10),
      { name: 'The same, CPU seconds', measured: first.cpuSeconds },
      { name: 'Again, with nothing changed, seconds', measured: again.seconds },
    ];
  } finally {
    rmSync(root, { recursive: true, force: true });
  }
}
