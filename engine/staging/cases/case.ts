// From a moment of a game to a position and the moves since. It is given only what one viewer saw, so it can leak no more.
import { engine } from '../../instance.ts';
import type { Seat } from '../../kernel/index.ts';
import { sinceOpening, type SeatAction, type SeenMoment } from '../../replay.ts';
import type { Mode, Position } from '../fixture.ts';
import { sizeOf } from './facts.ts';
import { Follower, type Attempt } from './follow.ts';
import { firstGuess, guessesFor } from './guesses.ts';
import { listAt, valueAt, withList, withValue, type Path } from './paths.ts';
import { positionOf } from './position-of.ts';
import { strangers, withStandIns, type Known } from './stand-ins.ts';

/** Moves tried before the search gives up. A count and not a time, so that every machine makes the same case. */
const MOST_TRIED = 12_000;
const PURSES = [undefined, 20, 30];
const TOPS = [0, 1, 2, 3, 4, 6, 8, 12];

export interface Case {
  mode: Mode;
  position: Position;
  moves: SeatAction[];
  /** The moment in which its phase opened, and the last that it shows: the one asked for, unless no stand-ins do. */
  from: number;
  to: number;
  /** The seats whose secrets are stand-ins. */
  strangers: Seat[];
}

function isBetter(one: Attempt | undefined, than: Attempt): one is Attempt {
  if (!one || one.reached !== than.reached) return one !== undefined && one.reached > than.reached;
  return one.miss !== undefined && than.miss !== undefined && sizeOf(one.miss) < sizeOf(than.miss);
}

function improved(known: Known, follower: Follower, attempt: Attempt): Attempt | undefined {
  for (const guess of guessesFor(known, follower, attempt)) {
    if (follower.tried > MOST_TRIED) break;
    const next = follower.follow(guess);
    if (isBetter(next, attempt)) return next;
  }
  return undefined;
}

function search(known: Known, follower: Follower): Attempt | undefined {
  const position = withStandIns(known, positionOf(known));
  if (known.hidden) return follower.follow(position);
  const bare = follower.follow(position, []);
  let best = bare && (follower.follow(firstGuess(known, follower, bare)) ?? follower.follow(position));
  while (best?.miss) {
    const next = improved(known, follower, best);
    if (!next) break;
    best = next;
  }
  return best;
}

/** Takes out whatever the moments do not need, but for what the seats are known to hold. */
function pruned(known: Known, follower: Follower, { position: start, moves }: Attempt): Position {
  let position = start;
  const prefer = (simpler: Position[]): void => {
    position = simpler.find((one) => follower.follow(one, moves)?.reached === moves.length + 1) ?? position;
  };
  const drop = (path: Path): void => {
    if (valueAt(position, path) !== undefined) prefer([withValue(position, path, undefined)]);
  };
  const shorten = (path: Path): void => {
    const list = listAt(position, path);
    prefer(TOPS.filter((size) => size < list.length).map((size) => withList(position, path, list.slice(0, size))));
  };
  for (const key of ['random', 'seed', 'dialers']) drop([key]);
  for (const id of Object.keys(position.packs ?? {})) drop(['packs', id]);
  for (const deck of ['treachery-deck', 'spice-deck', 'traitor-deck']) shorten([deck]);
  if (known.hidden) prefer([withList(position, ['discards'], listAt(position, ['discards']).slice(-1))]);
  for (const seat of strangers(known)) {
    if (valueAt(position, [seat, 'spice']) !== undefined)
      prefer(PURSES.map((spice) => withValue(position, [seat, 'spice'], spice)));
    for (const key of ['hand', 'captives', 'buried']) drop([seat, key]);
  }
  return position;
}

function caseFrom(moments: readonly SeenMoment[], from: number, to: number): Case | undefined {
  const { opened, events } = moments[from] ?? {};
  if (!opened) return undefined;
  const known = { ...opened, rules: engine.rulesAt(opened) };
  const mode = opened.ruleset.advanced ? 'advanced' : 'basic';
  const first = { ...moments[from], events: sinceOpening(events) };
  const follower = new Follower([first, ...moments.slice(from + 1, to + 1)], mode);
  const best = search(known, follower);
  if (!best || best.reached === 0) return undefined;
  const position = pruned(known, follower, best);
  return { mode, position, moves: best.moves, from, to: from + best.reached - 1, strangers: strangers(known) };
}

/**
 * A position from the opening of the phase in which a moment's move was made, and moves that show the viewer all that
 * it saw from there. Failing that, one that stops as near as it can; nothing, if not even the opening can be staged.
 */
export function caseAt(moments: readonly SeenMoment[], index: number): Case | undefined {
  const from = moments.slice(0, index).findLastIndex(({ opened }) => opened);
  const whole = caseFrom(moments, from, index);
  return whole?.to === index ? whole : (caseFrom(moments, index, index) ?? whole);
}
