import { Document, isMap, isScalar, isSeq, parse, visit } from 'yaml';
import { view } from '../../../engine/index.ts';
import { fixtureSchema, play, runsOf, type Expectation, type Step } from '../../../engine/staging/index.ts';
import { stateOf, type PlayedMove, type Session } from '../table/session/session.ts';
import { PASS } from '../table/session/windows.ts';
import type { PositionChange } from './changes.ts';
import { firstIssue, type Draft } from './draft.ts';
import { withValue } from './paths.ts';

const HEADING = ` Recorded in the sandbox, so its expectations came from the engine.
 Work each out from the rule, then remove "recorded".`;
const WIDEST_FLOW = 90;

function stepOf({ seat, action: { type, answers = {} } }: PlayedMove): Step {
  return { [seat]: Object.keys(answers).length > 0 ? { [type]: answers } : type };
}

/** Ways to write the moves, the most readable first. The last spells out every pass, and leaves the runner no say. */
function spellings({ pages, moves }: Session): Step[][] {
  const windowBefore = (index: number): string | null | undefined =>
    view((moves[index - 1] ?? pages[0]).state, null).question?.window;
  const spoken = moves.filter(({ action }, index) => action.type !== PASS.type || windowBefore(index) !== 'brief');
  const short = spoken.length > 0 ? spoken.map(stepOf) : [{}];
  const held = (step: Step): Step => ({ ...step, hold: true });
  return [short, short.with(-1, held(short[short.length - 1])), [{}, ...moves.map(stepOf)].map(held)];
}

/** Steps that end in the very state that play did, if there are any. */
export function stepsOf({ mode, position }: Pick<Draft, 'mode' | 'position'>, session: Session): Step[] | undefined {
  const end = JSON.stringify(stateOf(session));
  return spellings(session).find((steps) => {
    const played = play({ mode, branch: null, position, steps, paths: [] }, { unchecked: true });
    return !played.failure && JSON.stringify(played.steps.at(-1)?.state) === end;
  });
}

/** Short lists and maps go on one line, as in a fixture written by hand. */
function toYaml(fixture: object): string {
  const document = new Document(fixture, { aliasDuplicateObjects: false });
  document.commentBefore = HEADING;
  visit(document, {
    Pair(_index, { key, value }) {
      const block = isScalar(key) && ['position', 'steps', 'expect'].includes(String(key.value));
      if (isMap(value) || isSeq(value)) value.flow = !block && JSON.stringify(value).length <= WIDEST_FLOW;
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
  return toYaml({ title: title.trim(), claims, modes: [mode], recorded: true, position, steps: steps.with(-1, last) });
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
