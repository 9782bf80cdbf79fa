import { engine, PHASE_NAMES, type SeenMoment } from '../../../engine/internal.ts';
import { caseAt, type Case } from '../../../engine/staging/index.ts';
import { changesBetween, type PositionChange } from '../sandbox/changes.ts';
import { BLANK, type Draft, type SavedMove } from '../sandbox/draft.ts';
import { fixtureText, stepsOf } from '../sandbox/record.ts';
import { replay, stage } from '../sandbox/replay.ts';
import { stateOf } from '../table/session/session.ts';
import { PASS } from '../table/session/windows.ts';
import { namesOf } from '../table/words.ts';

/** What the table can see of a seat. The rest of a stranger's figures are stand-ins, and not worth expecting. */
const PUBLIC = ['forces', 'reserves', 'tanks', 'dead', 'ally', 'bribes'];

export interface MadeCase extends Pick<Case, 'to'> {
  draft: Draft;
  /** Nothing, if the moves cannot be written as steps. */
  fixture?: string;
}

function notesOn({ strangers }: Case, { view }: SeenMoment): string[] {
  const rules = engine.rulesFor(view.ruleset);
  if (strangers.length === 0)
    return ['From a finished game: every hand and move is the real one. Decks are stated only as far as play needs.'];
  return [
    view.seat
      ? `From a game in play, as ${rules.name(view.seat)} saw it. That seat’s own secrets and moves are the real ones.`
      : 'From a game in play, as a spectator saw it.',
    `Stand-ins: the hands, spice, traitors, face-down tokens and sealed moves of ${namesOf(rules, strangers)}. They are made up to fit what was seen.`,
    'Left out: the seed, the unseen cards of every deck, and private moves that left no trace.',
  ];
}

function isReal({ strangers }: Case, { seat, path }: PositionChange): boolean {
  if (seat === null) return path[0] !== 'discards';
  return !strangers.includes(seat) || PUBLIC.includes(path[1]);
}

/** A moment as a draft for the sandbox, and as a fixture that expects all that is known to have changed. */
export function makeCase(moments: readonly SeenMoment[], index: number): MadeCase | undefined {
  const made = caseAt(moments, index);
  if (!made) return undefined;
  const { mode, position, from, to } = made;
  const moves = made.moves.map((move) => ({ ...move, by: move.action.type === PASS.type ? 'table' : 'reader' }));
  const { turn, phase } = moments[from].view.table;
  const title = `Turn ${turn}, ${PHASE_NAMES[phase]}, from a real game`;
  const notes = notesOn(made, moments[to]);
  const draft: Draft = { ...BLANK, title, mode, position, moves: moves as SavedMove[], notes };
  const replayed = replay(stage(position, mode), draft.moves);
  if (!replayed) return undefined;
  // With no moves, the sandbox passes the opening's idle windows, and so would overshoot the moment.
  const session = moves.length > 0 ? replayed.session : { ...replayed.session, moves: [] };
  const expected = changesBetween(replayed.staged, stateOf(session)).filter((one) => isReal(made, one));
  const steps = stepsOf(draft, session);
  const picked = expected.map(({ key }) => key);
  return { to, draft: { ...draft, picked }, fixture: steps && fixtureText(draft, steps, expected) };
}
