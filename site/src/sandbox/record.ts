import { Document, isMap, isScalar, isSeq, parse, visit } from 'yaml';
import { canonical, engine, view, type OpenQuestion, type State } from '../../../engine/internal.ts';
import { fixtureSchema, play, runsOf, type Expectation, type Step } from '../../../engine/staging/index.ts';
import { stateOf, type PlayedMove, type Session } from '../table/session/session.ts';
import { PASS } from '../table/session/windows.ts';
import type { PositionChange } from './changes.ts';
import { firstIssue, type Draft } from './draft.ts';
import { withValue } from './paths.ts';

const HEADING = ` Recorded in the sandbox, so its expectations came from the engine.
 Work each out from the rule, then remove "recorded".`;
const WIDEST_FLOW = 90;
/** Two passes read better by name. */
const FEWEST_IN_ALL = 3;

function stepOf({ seat, action: { type, answers = {} } }: PlayedMove): Step {
  return { [seat]: Object.keys(answers).length > 0 ? { [type]: answers } : type };
}

const held = (step: Step): Step => ({ ...step, hold: true });
const isPass = ({ action }: PlayedMove): boolean => action.type === PASS.type;

/** A move, and the state in which it was made. */
type Made = PlayedMove & { before: State };

function windowOf({ before }: Made): OpenQuestion['window'] | undefined {
  return view(before, null).question?.window;
}

/** A step for each move, but one for a run of passes that closes a window. */
function stepsFor(moves: readonly Made[]): Step[] {
  const steps: Step[] = [];
  for (let index = 0; index < moves.length;) {
    const { length } = engine.awaiting(moves[index].before);
    const run = moves.slice(index, index + length);
    const all = length >= FEWEST_IN_ALL && run.length === length && run.every(isPass) && windowOf(moves[index]);
    steps.push(all ? { all: 'pass' } : stepOf(moves[index]));
    index += all ? length : 1;
  }
  return steps;
}

/** Ways to write the moves, the most readable first. The last spells out every pass, and leaves the runner no say. */
function spellings({ pages, moves: played }: Session): Step[][] {
  const moves = played.map((move, index) => ({ ...move, before: (played[index - 1] ?? pages[0]).state }));
  const spoken = moves.filter((move) => !isPass(move) || windowOf(move) !== 'brief');
  const short = spoken.length > 0 ? stepsFor(spoken) : [{}];
  const holding = short.with(-1, held(short[short.length - 1]));
  const lastPasses = stepsFor(moves.slice(moves.indexOf(spoken[spoken.length - 1]) + 1)).map(held);
  const everyPass = [stepsFor(moves), moves.map(stepOf)].map((steps) => [{}, ...steps].map(held));
  return [short, holding, [...holding, ...lastPasses], ...everyPass];
}

/** Steps that end in the very state that play did, if there are any. */
export function stepsOf({ mode, position }: Pick<Draft, 'mode' | 'position'>, session: Session): Step[] | undefined {
  const end = canonical(stateOf(session));
  return spellings(session).find((steps) => {
    const played = play({ mode, branch: null, position, steps, paths: [] }, { unchecked: true });
    return !played.failure && canonical(played.steps.at(-1)?.state) === end;
  });
}

/** Short lists and maps go on one line, as in a fixture written by hand. */
function toYaml(fixture: object, notes: readonly string[] = []): string {
  const document = new Document(fixture, { aliasDuplicateObjects: false });
  document.commentBefore = [HEADING, ...notes].join('\n ');
  visit(document, {
    Pair(_index, { key, value }) {
      const block = isScalar(key) && ['position', 'steps', 'expect'].includes(String(key.value));
      if (isMap(value) || isSeq(value))
        value.flow =
          !block && (JSON.stringify(value).length <= WIDEST_FLOW || (isSeq(value) && value.items.every(isScalar)));
    },
  });
  return document.toString({ lineWidth: 0, singleQuote: true });
}

export function positionText(position: Draft['position']): string {
  return new Document(position, { aliasDuplicateObjects: false }).toString();
}

export function fixtureText(draft: Draft, steps: readonly Step[], expected: readonly PositionChange[]): string {
  const { title, claims, mode, position } = draft;
  const expect = expected.reduce<Expectation>((all, { path, value }) => withValue(all, path, value), {});
  const last = { ...steps[steps.length - 1], expect } as Step;
  return toYaml(
    { title: title.trim(), claims, modes: [mode], recorded: true, position, steps: steps.with(-1, last) },
    draft.notes,
  );
}

/** Plays the file as the command line will, and says what is wrong with it. */
export function faultIn(text: string): string | undefined {
  const parsed = fixtureSchema.safeParse(parse(text));
  return parsed.success ? play(runsOf(parsed.data)[0]).failure?.message : firstIssue(parsed.error);
}

export function fileNameOf(title: string): string {
  const words = title.toLowerCase().match(/[a-z0-9]+/g) ?? ['position'];
  return `${words.slice(0, 8).join('-')}.yaml`;
}
