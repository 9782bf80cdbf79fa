import { Command } from 'commander';
import { bench, formatBench } from '../bench/bench.ts';
import { jsonOption } from '../commands/options.ts';
import { wholeNumber } from '../commands/simulate.ts';
import { counted, printJson } from '../terminal.ts';

const { games, json } = new Command('npm run bench --')
  .description("Measures the engine's speed, with six Medium bots.")
  .option('--games <n>', 'timed games in each mode', wholeNumber(1), 100)
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse()
  .opts<{ games: number; json?: boolean }>();

console.error(
  `Timing ${counted(games, 'six-seat game')} between Medium bots in each mode, on Node ${process.version}.`,
);
const figures = await bench(games);
if (json) printJson(figures);
else console.log(formatBench(figures));
