// Plays a kept turn again, and gives it as one viewer saw it.
import type { History, HistoryEntry, KeptTurn } from './history.ts';
import { engine } from './instance.ts';
import {
  choicesOf,
  cloneState,
  Game,
  isEvent,
  save,
  type Action,
  type GameEvent,
  type Message,
  type Own,
  type Seat,
  type State,
  type View,
  type Viewer,
} from './kernel/index.ts';
import { perform } from './kernel/prompts.ts';
import { turnEvents } from './phases/events.ts';
import { dune } from './phases/index.ts';

export interface SeatAction {
  seat: Seat;
  action: Action;
}

/** All that it takes to play one turn again. It holds every secret. */
export interface Excerpt {
  /** The turn before, in whose last move this one opened. */
  before?: KeptTurn;
  kept: KeptTurn;
  /** The save that its moves led to. */
  end: string;
}

export interface Replayed {
  state: State;
  events: GameEvent[];
  move?: SeatAction;
  /** The state as the last phase that this move opened was about to be announced. */
  opened?: State;
}

/** What is known of a game as a phase opens: the viewer's own zone, or for all eyes everything. */
export type Opening = Pick<State, 'ruleset' | 'table'> &
  Partial<Pick<State, 'hidden' | 'random'>> & { own: Partial<Record<Seat, Own>> };

/** One change that a viewer could notice, and nothing that it could not. */
export interface SeenMoment {
  /** With no prompts. */
  view: View;
  /** Every seat's view, for all eyes. */
  alsoSeen?: View[];
  events: GameEvent[];
  /** The viewer's own move. For all eyes, anybody's. */
  move?: SeatAction;
  opened?: Opening;
}

/** A phase opens in the middle of a move, where no state comes to rest. */
class WatchedGame extends Game {
  opened?: State;

  override announce(message: Message, reveals?: readonly string[]): void {
    if (message.of.type === turnEvents.phaseBegan.type) this.opened = cloneState(this.state);
    super.announce(message, reveals);
  }
}

/** JSON that does not depend on the order of keys. */
export function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, inner: unknown) =>
    typeof inner !== 'object' || inner === null || Array.isArray(inner)
      ? inner
      : Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))),
  );
}

function isSame(one: State, other: State): boolean {
  return canonical({ ...one, ruleset: null }) === canonical({ ...other, ruleset: null });
}

/** The events from the opening of the last phase that they tell of. */
export function sinceOpening(events: readonly GameEvent[]): GameEvent[] {
  return events.slice(
    Math.max(
      0,
      events.findLastIndex((event) => isEvent(event, turnEvents.phaseBegan)),
    ),
  );
}

function playEntry(before: State, entry: HistoryEntry): Replayed | undefined {
  if (!Array.isArray(entry)) return { state: { ...before, ruleset: { ...before.ruleset, ...entry } }, events: [] };
  const [seat, type, answers] = entry;
  const action = answers ? { type, answers } : { type };
  const state = cloneState(before);
  const game = new WatchedGame(engine.rulesAt(state), state);
  if (!perform(game, seat, action).ok) return undefined;
  return { state, events: game.events, move: { seat, action }, opened: game.opened };
}

/** Nothing, unless the moves lead to the very save that they once did: other cards might otherwise come to light. */
function replayKept({ save: start, entries }: KeptTurn, end: string): Replayed[] | undefined {
  const [from, to] = [engine.load(start), engine.load(end)];
  if (!from.ok || !to.ok) return undefined;
  const played: Replayed[] = [{ state: from.state, events: [] }];
  try {
    for (const entry of entries) {
      const next = playEntry(played[played.length - 1].state, entry);
      if (!next) return undefined;
      played.push(next);
    }
  } catch {
    return undefined;
  }
  return isSame(played[played.length - 1].state, to.state) ? played : undefined;
}

/** The deal that led to a state, if it is a new game's first. */
function dealOf(first: State): Replayed | undefined {
  if (first.table.phase !== 'setup') return undefined;
  let opened: State | undefined;
  const dealt = engine.createGame({ ...choicesOf(first.ruleset), seed: '' }, (game) => {
    game.random.key = first.random.key;
    opened = cloneState(game.state);
    dune.begin(game);
  });
  return dealt.ok && isSame(dealt.state, first) ? { state: first, events: dealt.events, opened } : undefined;
}

/** `now` is the state that the history has led to. Nothing, for a turn that it does not hold. */
export function excerptOf(history: History, turn: number, now: State): Excerpt | undefined {
  const index = history.findIndex((kept) => kept.turn === turn);
  if (index < 0) return undefined;
  return { before: history[index - 1], kept: history[index], end: history[index + 1]?.save ?? save(now) };
}

/** The turn as it opened, and after each move. Nothing, if today's rules do not play it as it went. */
export function replayTurn({ before, kept, end }: Excerpt): Replayed[] | undefined {
  const played = replayKept(kept, end);
  if (!played) return undefined;
  const entered = before ? replayKept(before, kept.save)?.at(-1) : dealOf(played[0].state);
  return entered ? played.with(0, entered) : played;
}

function viewOnly(state: State, viewer: Viewer): View {
  return { ...engine.view(state, viewer), prompts: [] };
}

export function isHeardBy(viewer: Viewer): (event: GameEvent) => boolean {
  return ({ audience }) => audience === null || (viewer !== null && audience.includes(viewer));
}

/** A move that the viewer could not notice leaves no trace, not even in the count. */
export function seenBy(played: readonly Replayed[], viewer: Viewer): SeenMoment[] {
  let shown = '';
  return played.flatMap(({ state, events: all, move: made, opened }) => {
    const view = viewOnly(state, viewer);
    const events = all.filter(isHeardBy(viewer));
    const move = made?.seat === viewer ? made : undefined;
    const before = shown;
    shown = JSON.stringify([view.table, view.own, view.frames, view.question]);
    if (shown === before && events.length === 0 && !move) return [];
    const own = opened && viewer !== null ? { [viewer]: opened.own[viewer] } : {};
    return { view, events, move, opened: opened && { ruleset: opened.ruleset, table: opened.table, own } };
  });
}

/** Every move and every secret, for a game that is over. */
export function seenByAll(played: readonly Replayed[]): SeenMoment[] {
  return played
    .filter(({ move }, index) => move || index === 0)
    .map(({ state, ...rest }) => ({
      ...rest,
      view: viewOnly(state, null),
      alsoSeen: state.ruleset.factions.map((seat) => viewOnly(state, seat)),
    }));
}
