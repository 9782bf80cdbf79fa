// Runs inside Chromium, bundled with the table: a round trip for each click would take too long.
import type { State } from '../../../engine/index.ts';
import { play, runsOf, type Fixture, type Move, type PlayedStep, type Run } from '../../../engine/staging/index.ts';
import type { Driver } from '../../../tools/controls/browser.ts';
import type { Judgement } from '../../../tools/report/types.ts';
import { OutOfReach, click, data, find, isVisible } from './hands.ts';
import { demandsOf, enterMove, passTogether } from './moves.ts';
import { mountTable, type MountedTable } from './table.tsx';

function holds(table: MountedTable, state: State): boolean {
  return table.state() === state || JSON.stringify(table.state()) === JSON.stringify(state);
}

function complaint(): string | undefined {
  const alert = find('[data-fault], [data-failure], .dt-refusal');
  return alert && isVisible(alert) ? alert.textContent?.trim() : undefined;
}

/** A refused move is kept from the reader, or else is answered with a reason. */
function tryRefused(move: Move): void {
  try {
    enterMove(move);
  } catch (error) {
    if (error instanceof OutOfReach) return;
    throw error;
  }
  if (!move.refusal || !complaint()?.includes(move.refusal.message))
    throw new Error('it can be sent, and the reason for refusing it is not shown');
}

function enterMoves(table: MountedTable, moves: readonly Move[]): void {
  for (let done = 0; done < moves.length;) {
    const together = passTogether(moves.slice(done));
    if (together === 0) (moves[done].refusal ? tryRefused : enterMove)(moves[done]);
    done += together || 1;
    if (!holds(table, moves[done - 1].after))
      throw new Error(complaint() ?? "the table's game then differs from the fixture's");
  }
}

/** Opens the phase, and stops the table from passing by itself, so that it can follow the fixture move for move. */
function prepare(): void {
  const opener = find(data({ control: 'open-phase' }));
  if (opener) click(opener, '"Open the phase"');
  click(find(data({ control: 'every-window' })), '"Stop at every window"');
}

function summary(steps: readonly PlayedStep[]): Judgement {
  const count = (counts: (step: PlayedStep) => boolean): number => steps.filter(counts).length;
  const damaged = count(({ damage }) => damage !== undefined);
  const refused = count(({ moves }) => moves.some(({ refusal }) => refusal));
  const entered = count(({ moves, damage }) => !damage && moves.length > 0) - refused;
  if (entered + refused === 0)
    return { verdict: 'not-applicable', reason: damaged > 0 ? 'No control damages a save.' : 'No step has a move.' };
  const parts = [
    entered > 0 && `${entered} entered`,
    refused > 0 && `${refused} refused`,
    damaged > 0 && `${damaged} not applicable (a damaged save)`,
  ];
  return { verdict: 'passed', reason: `Steps at the table: ${parts.filter(Boolean).join(', ')}.` };
}

function enterRun(fixture: Fixture, run: Run): Judgement {
  const table = mountTable(fixture, run);
  let where = 'The position could not be opened';
  try {
    const { playthrough } = table;
    if (!playthrough) throw new Error(complaint() ?? 'the table was not drawn');
    if (playthrough.failure) return { verdict: 'not-run', reason: 'Only a run that passes is entered.' };
    prepare();
    // The table opens after the passes that lead to the first real choice.
    const spared = (playthrough.steps[0]?.moves ?? []).findIndex(
      ({ after, automatic }) => automatic && after === table.state(),
    );
    const steps = playthrough.steps.map((step, index) =>
      index === 0 ? { ...step, moves: step.moves.slice(spared + 1) } : step,
    );
    for (const [index, { text, moves, state }] of steps.entries()) {
      where = `Step ${index + 1} (${text}) could not be entered`;
      enterMoves(table, moves);
      if (!holds(table, state)) throw new Error("the table's game differs from the fixture's");
    }
    return summary(steps);
  } catch (error) {
    return { verdict: 'failed', reason: `${where}: ${(error as Error).message.replace(/\.$/, '')}.` };
  } finally {
    table.unmount();
  }
}

const REPEATED: Judgement = { verdict: 'not-applicable', reason: 'The same moves were entered in the Advanced game.' };

function asksTheSame(...runs: [Run, Run]): boolean {
  const [one, other] = runs.map((run) => {
    const { failure, steps } = play(run);
    return failure ? undefined : demandsOf(steps.flatMap(({ moves }) => moves));
  });
  return one !== undefined && one === other;
}

/** Takes JSON, which crosses into the page far faster than an object. Gives a judgement for each run, in order. */
function enterFixture(json: string): Judgement[] {
  const fixture = JSON.parse(json) as Fixture;
  const runs = runsOf(fixture);
  const advanced = new Map(runs.filter(({ mode }) => mode === 'advanced').map((run) => [run, enterRun(fixture, run)]));
  return runs.map((run) => {
    const [twin, judged] = [...advanced].find(([{ branch }]) => branch === run.branch) ?? [];
    if (twin === run && judged) return judged;
    return twin && judged?.verdict === 'passed' && asksTheSame(run, twin) ? REPEATED : enterRun(fixture, run);
  });
}

Object.assign(globalThis, { enterFixture } satisfies Driver);
