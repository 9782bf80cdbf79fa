import { Argument, Command, Option } from 'commander';
import { bench, PARTS, type BenchOptions } from '../bench/bench.ts';
import { benchCheck, formatCheckBench } from '../bench/check.ts';
import { benchClicks } from '../bench/clicks.ts';
import { benchEditor } from '../bench/editor.ts';
import { formatFigures, type Figure } from '../bench/figures.ts';
import { checkoutProblem } from '../bench/games.ts';
import { benchImport } from '../bench/import.ts';
import { benchCi, benchEdits, benchTest } from '../bench/loop.ts';
import { peerProblem } from '../bench/peer.ts';
import { formatRoomsBench, type Load } from '../bench/rooms/figures.ts';
import { benchRooms } from '../bench/rooms/index.ts';
import { benchSite } from '../bench/site.ts';
import { benchStart } from '../bench/start.ts';
import { benchTable, formatTableBench } from '../bench/table.ts';
import { jsonOption } from '../commands/options.ts';
import { wholeNumber } from '../commands/simulate.ts';
import { counted, printJson } from '../terminal.ts';

/** What a contributor waits for. `loop` times them all. */
const LOOP: Record<string, () => Promise<Figure[]>> = {
  start: benchStart,
  edits: benchEdits,
  test: benchTest,
  ci: benchCi,
};

const command = new Command('npm run bench --')
  .description("Measures the engine's speed, with six Medium bots, or that of the commands, the table or the rooms.")
  .addArgument(
    new Argument('[subject]', 'what to time instead').choices([
      'rooms',
      'table',
      'clicks',
      'editor',
      'site',
      'import',
      ...Object.keys(LOOP),
      'loop',
    ]),
  )
  .option('--games <n>', 'timed games in each mode, after as many to warm up', wholeNumber(1), 200)
  .option('--memory-games <n>', 'mixed games over which to watch memory', wholeNumber(1), 200)
  .option('--counted-games <n>', 'with clicks, the games that each figure is counted over', wholeNumber(1), 60)
  .option('--peer <folder>', 'where boardgame.io is installed, to time its move beside apply')
  .option('--against <folder>', 'an installed checkout of another commit, to time its games beside these')
  .addOption(new Option('--only <part>', 'take one kind of figure').choices(PARTS))
  .option('--check', 'time check instead, on generated projects of 1,000 and 10,000 claims')
  .option('--runs <n>', 'with --check, runs to take the median of', wholeNumber(1), 5)
  .option('--rooms <n>', 'with rooms, how many, of six seats each', wholeNumber(1), 200)
  .option('--pace <n>', 'with rooms, actions a second in each', wholeNumber(1), 1)
  .option('--seconds <n>', 'with rooms, how long to measure', wholeNumber(1), 60)
  .addOption(jsonOption())
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();
const { games, memoryGames, countedGames, peer, against, only, check, runs, rooms, pace, seconds, json } = command.opts<
  Load & BenchOptions & { countedGames: number; check?: boolean; runs: number; json?: boolean }
>();

function report(figures: Figure[]): void {
  if (json) printJson(figures);
  else console.log(formatFigures(figures));
  process.exitCode = figures.some(({ met }) => met === false) ? 1 : 0;
}

const timed = Object.entries(LOOP).filter(([name]) => [name, 'loop'].includes(command.args[0]));

if (timed.length > 0) {
  const figures = [];
  for (const [name, time] of timed) {
    console.error(`Timing "${name}" in a fresh clone, on Node ${process.version}.`);
    figures.push(...(await time()));
  }
  report(figures);
} else if (command.args[0] === 'rooms') {
  console.error(
    `Timing ${counted(rooms, 'six-seat room')}, each at ${counted(pace, 'action')} a second, for ${seconds} s on Node ${process.version}.`,
  );
  const figures = await benchRooms({ rooms, pace, seconds });
  if (json) printJson(figures);
  else console.log(formatRoomsBench(figures));
  process.exitCode = figures.met ? 0 : 1;
} else if (command.args[0] === 'table') {
  const figures = await benchTable(40);
  if (json) printJson(figures);
  else console.log(formatTableBench(figures));
  process.exitCode = figures.met ? 0 : 1;
} else if (command.args[0] === 'clicks') {
  console.error(`Counting over ${counted(countedGames, 'six-seat Advanced game')} for each figure.`);
  report(benchClicks(countedGames));
} else if (command.args[0] === 'import') {
  console.error(`Timing import on generated files, on Node ${process.version}.`);
  report(benchImport());
} else if (command.args[0] === 'site') {
  console.error(`Timing the build of generated projects, on Node ${process.version}.`);
  report(benchSite());
} else if (command.args[0] === 'editor') {
  console.error(`Timing the language server on this project, on Node ${process.version}.`);
  report(await benchEditor());
} else if (check) {
  console.error(`Timing check, cold and warm, ${counted(runs, 'time')} at each size, on Node ${process.version}.`);
  const figures = benchCheck(runs);
  if (json) printJson(figures);
  else console.log(formatCheckBench(figures));
  process.exitCode = figures.targets.every(({ met }) => met) ? 0 : 1;
} else {
  const problem =
    (peer === undefined ? undefined : peerProblem(peer)) ??
    (against === undefined ? undefined : checkoutProblem(against));
  if (problem) command.error(problem);
  console.error(`Measuring the engine with Medium bots, on Node ${process.version}.`);
  report(await bench({ games, memoryGames, peer, against, only }));
}
