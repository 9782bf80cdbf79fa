import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, relative, resolve } from 'node:path';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { cachePath, PACKAGE_ROOT } from '../files.ts';
import type { Choices } from '../simulate/choices.ts';
import { printJson } from '../terminal.ts';
import { jsonOption, UsageError } from './options.ts';

const HELP = `
The same options give the same games, whatever --jobs is. Invariants are checked as each game is played, except in a duel.
A refusal, stall, crash, broken invariant or failed lens is written out as a fixture, and the exit code is 1.

Examples:
  dune-audit simulate --games 500 --seats 6 --advanced
  dune-audit simulate --games 200 --factions atreides,harkonnen --levels easy,medium
  dune-audit simulate --games 1000 --mixed --mode both --record audits/simulated-games.json
  dune-audit simulate --games 500 --seats 6 --compare karama-purchase
  dune-audit simulate --games 400 --duel medium,hard
  dune-audit simulate --games 1000 --mode both --levels random --lenses 10`;

const MOST_JOBS = 256;

export function wholeNumber(min: number, max = 10_000_000): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

function list(text: string, earlier: string[] = []): string[] {
  const names = text.split(',').map((name) => name.trim());
  if (names.includes('')) throw new InvalidArgumentError('It must be one or more names, with commas between.');
  return [...earlier, ...names];
}

/** Checked before playing, since the folder is made only when there is a fault to keep. */
function requireWritable(folder: string): void {
  let existing = resolve(folder);
  while (!existsSync(existing)) existing = dirname(existing);
  if (!statSync(existing).isDirectory()) throw new UsageError(`--out "${folder}" is not a folder.`);
  try {
    accessSync(existing, constants.W_OK);
  } catch {
    throw new UsageError(`Faults cannot be written to "${folder}". Name another folder with --out.`);
  }
}

/** Checked before playing, so that a long run is not lost to a slip in the name. */
function requireRecordable(file: string): void {
  const folder = dirname(resolve(file));
  if (!existsSync(folder) || !statSync(folder).isDirectory())
    throw new UsageError(`--record "${file}" is not in a folder that exists.`);
  if (/(^|[\\/])$/.test(file) || (existsSync(file) && statSync(file).isDirectory()))
    throw new UsageError(`--record "${file}" must name a file.`);
  try {
    accessSync(existsSync(file) ? file : folder, constants.W_OK);
  } catch {
    throw new UsageError(`--record "${file}" cannot be written.`);
  }
}

async function run(
  options: Choices & {
    jobs?: number;
    out?: string;
    json?: boolean;
    compare?: string;
    record?: string;
    duel?: string[];
  },
): Promise<void> {
  const { jobs = availableParallelism(), out = relative('.', cachePath(PACKAGE_ROOT, 'faults')) || '.' } = options;
  const { duelPlanOf, planOf } = await import('../simulate/choices.ts');
  const plan = options.duel ? duelPlanOf(options, options.duel) : planOf(options);
  requireWritable(out);
  if (options.record !== undefined) requireRecordable(options.record);
  const { formatSimulation, progressOf } = await import('../simulate/text.ts');
  if (plan.duel) {
    const { duel, formatDuel } = await import('../simulate/duel.ts');
    const result = await duel(plan, { jobs, out, onProgress: progressOf(plan.games) });
    process.exitCode = result.faults.length > 0 ? 1 : 0;
    if (options.json) printJson(result);
    else console.log(formatDuel(result));
    return;
  }
  if (options.compare !== undefined) {
    const { compare, rulingToCompare } = await import('../simulate/compare.ts');
    const ruling = rulingToCompare(plan, options.compare);
    const onProgress = progressOf(plan.games * Object.keys(ruling.readings).length);
    const compared = await compare(plan, ruling, { jobs, out, onProgress });
    process.exitCode = compared.faults.length > 0 ? 1 : 0;
    if (options.json) printJson(compared);
    else console.log((await import('../simulate/compare-text.ts')).formatComparison(compared));
    return;
  }
  const { simulate } = await import('../simulate/simulate.ts');
  const { commandOf, engineHash, writeRunRecord } = await import('../simulate/run-record.ts');
  // Stamped first, so that an engine edited during the run leaves the record out of date.
  const stamp = {
    command: commandOf(options),
    date: new Date().toISOString().slice(0, 10),
    engine: engineHash(PACKAGE_ROOT),
  };

  const simulation = await simulate(plan, { jobs, out, onProgress: progressOf(plan.games) });
  const { games, finished, pairs } = simulation;
  if (options.record !== undefined) writeRunRecord(options.record, { ...stamp, games, finished, pairs });
  process.exitCode = simulation.faults.length > 0 ? 1 : 0;
  if (options.json) printJson(simulation);
  else console.log(formatSimulation(simulation));
}

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description('play seeded games between bots, for win rates and to find faults')
    .option('--games <n>', 'how many games', wholeNumber(1), 100)
    .option('--seed <text>', 'fixes every deal and every choice', '1')
    .option('--factions <a,b>', 'who plays (default: drawn for each game)', list)
    .option('--seats <n>', 'how many play (default: all of --factions, or else 2 to 6)', wholeNumber(0))
    .addOption(
      new Option('--mode <mode>', 'the game; "both" takes turns (default: basic)').choices([
        'basic',
        'advanced',
        'both',
      ]),
    )
    .addOption(new Option('--advanced', 'short for --mode advanced').conflicts('mode'))
    .option('--modules <a,b>', 'optional modules in play', list)
    .option('--preset <name>', "publisher (default), treachery-online, landsraad, or a table's link")
    .option('--rulings <id=reading,…>', "readings that differ from the preset's", list)
    .option('--mixed', 'draw the modules (from --modules, or else from all) and the rulings afresh for each game')
    .option('--compare <ruling>', 'play the same games under each of its readings, and report what moved')
    .option('--levels <a,b>', 'dealt round the seats: easy, medium, hard, brutal, random (default: medium)', list)
    .addOption(
      new Option('--duel <a,b>', 'score level b against level a, sides swapped (default: the classic six, both modes)')
        .argParser(list)
        .conflicts(['levels', 'compare', 'record', 'lenses']),
    )
    .option('--lenses <n>', 'apply Recovery and Privacy at every action of the first n games', wholeNumber(0))
    .option('--jobs <n>', 'threads (default: one for each core)', wholeNumber(1, MOST_JOBS))
    .option('--out <dir>', 'where faults are written (default: .cache/faults)')
    .addOption(
      new Option('--record <file>', 'keep the counts by pair of factions or modules, for the site').conflicts(
        'compare',
      ),
    )
    .addOption(jsonOption())
    .addHelpText('after', HELP)
    .action(run);
}
