import { engine, Rulings, type RulingSpec, type State } from '../../../engine/internal.ts';
import { historyOf, stateOf } from '../table/session/session.ts';
import type { Draft } from './draft.ts';
import { withValue } from './paths.ts';
import { replay, stage, type Replay } from './replay.ts';

type Played = Pick<Draft, 'position' | 'mode' | 'moves'>;

export interface OtherReading {
  ruling: RulingSpec;
  reading: string;
  position: Draft['position'];
  /** What goes otherwise under it. Nothing, if it makes no difference here. */
  change?: string;
}

function wordsOf({ session }: Replay): string[] {
  return historyOf(session).flatMap(({ events }) => events.map(({ text }) => text));
}

/** Each seat's actions, and what the first field of each allows. */
function choicesAt(state: State): string {
  const views = state.ruleset.factions.map((seat) => engine.view(state, seat));
  const choices = views.map((view) =>
    view.prompts.map((prompt) => {
      const first = engine.options(view, prompt);
      return [prompt.type, first.ok && first.field?.legal];
    }),
  );
  return JSON.stringify(choices);
}

function changeBetween(usual: Replay, other: Replay): string | undefined {
  const [before, after] = [wordsOf(usual), wordsOf(other)];
  const told = after.find((text, index) => text !== before[index]);
  if (told) return `Then: “${told}”`;
  if (other.stopped !== usual.stopped) return other.stopped ?? 'Then every move can be made.';
  if (before.length > after.length) return `Then this does not happen: “${before[after.length]}”`;
  return choicesAt(stateOf(usual.session)) === choicesAt(stateOf(other.session))
    ? undefined
    : 'Then other choices are open at the end.';
}

/** Plays the same moves under each other reading in turn. */
export function* otherReadings({ position: start, mode, moves }: Played): Generator<OtherReading> {
  const usual = replay(stage(start, mode), moves);
  if (!usual) return;
  const { ruleset } = usual.staged;
  for (const ruling of engine.rulesFor(ruleset).all(Rulings)) {
    for (const reading of Object.keys(ruling.readings).filter((one) => one !== ruleset.rulings[ruling.id])) {
      const position = withValue(start, ['rulings', ruling.id], reading);
      const other = replay(stage(position, mode), moves);
      if (other) yield { ruling, reading, position, change: changeBetween(usual, other) };
    }
  }
}
