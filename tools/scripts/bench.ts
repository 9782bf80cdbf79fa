import { Argument, Command } from 'commander';
import { bench, formatBench } from '../bench/bench.ts';
import { benchCheck, formatCheckBench } from '../bench/check.ts';
import { formatRoomsBench, type Load } from '../bench/rooms/figures.ts';
import { benchRooms } from '../bench/rooms/index.ts';
import { jsonOption } from '../commands/options.ts';
import { wholeNumber } from '../commands/simulate.ts';
import { counted, printJson } from '../terminal.ts';

const command = new Command('npm run bench --')
  .description("Measures the engine's speed, with six Medium bots, or that of the check command or of the rooms.")
  .addArgument(new Argument('[subject]', 'load a room server instead').choices(['rooms']))
  .option('--games <n>', 'timed games in each mode', wholeNumber(1), 100)
  .option('--check', 'time check instead, on generated projects of 1,000 and 10,000 claims')
  .option('--runs <n>', 'with --check, runs to take the median of', wholeNumber(1), 5)
  .option('--rooms <n>', 'with rooms, how many, of six seats each', wholeNumber(1), 200)
  .option('--pace <n>', 'with rooms, actions a second in each', wholeNumber(1), 1)
  .option('--seconds <n>', 'with rooms, how long to measure', wholeNumber(1), 60)
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const { games, check, runs, rooms, pace, seconds, json } = command.opts<
  Load & { games: number; check?: boolean; runs: number; json?: boolean }
>();

if (command.args[0] === 'rooms') {
  console.error(
    `Timing ${counted(rooms, 'six-seat room')}, each at ${counted(pace, 'action')} a second, for ${seconds} s on Node ${process.version}.`,
  );
  const figures = await benchRooms({ rooms, pace, seconds });
  if (json) printJson(figures);
  else console.log(formatRoomsBench(figures));
  process.exitCode = figures.met ? 0 : 1;
} else if (check) {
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
