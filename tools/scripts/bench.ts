import { Command } from 'commander';
import { bench, formatBench } from '../bench/bench.ts';
import { benchCheck, formatCheckBench } from '../bench/check.ts';
import { jsonOption } from '../commands/options.ts';
import { wholeNumber } from '../commands/simulate.ts';
import { counted, printJson } from '../terminal.ts';

const { games, check, runs, json } = new Command('npm run bench --')
  .description("Measures the engine's speed, with six Medium bots, or that of the check command.")
  .option('--games <n>', 'timed games in each mode', wholeNumber(1), 100)
  .option('--check', 'time check instead, on generated projects of 1,000 and 10,000 claims')
  .option('--runs <n>', 'with --check, runs to take the median of', wholeNumber(1), 5)
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ games: number; check?: boolean; runs: number; json?: boolean }>();

if (check) {
  console.error(`Timing check, cold and warm, ${counted(runs, 'time')} at each size, on Node ${process.version}.`);
  const figures = benchCheck(runs);
  if (json) printJson(figures);
  else console.log(formatCheckBench(figures));
  process.exitCode = figures.targets.every(({ met }) => met) ? 0 : 1;
} else {
  console.error(
    `Timing ${counted(games, 'six-seat game')} between Medium bots in each mode, on Node ${process.version}.`,
  );
  const figures = await bench(games);
  if (json) printJson(figures);
  else console.log(formatBench(figures));
}
