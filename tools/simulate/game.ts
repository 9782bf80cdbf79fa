import { createBot, heededOffers, type Bot } from '../../engine/bots/index.ts';
import {
  engine,
  type Action,
  type GameEvent,
  type Outcome,
  type Played,
  type Playout,
  type Seat,
  type State,
  type View,
} from '../../engine/internal.ts';
import { moveLeak, recoveryFault, saveFault } from '../../engine/staging/index.ts';
import type { Match } from './plan.ts';

/** Far more actions than the busiest phase takes. */
export const PHASE_LIMIT = 5000;

export interface Turn {
  seat: Seat;
  action: Action;
}

export interface Fault {
  kind: 'refusal' | 'invariant' | 'crash' | 'stall' | 'bot' | 'recovery' | 'privacy';
  message: string;
  /** The rule in question when it happened. */
  claim: string;
  /** Every action up to and including the one at fault. */
  turns: Turn[];
  /** For a refusal: whether the action was open to its seat at all. */
  offered?: boolean;
}

export interface GameRecord {
  match: Match;
  /** Null after a fault. */
  outcome: Outcome | null;
  lastTurn: number;
  /** How many were accepted. */
  actions: number;
  /** The claims that its events cited. */
  cited: string[];
  fault: Fault | null;
  /** Of every action and event, if the match asks for it. Two games that were played alike have the same. */
  digest?: number;
}

type Finding = Pick<Fault, 'kind' | 'message' | 'offered'>;

export function botsFor({ players, seed }: Match): Record<string, Bot> {
  return Object.fromEntries(
    Object.entries(players).map(([seat, level]) => [seat, createBot(level, `${seed} ${seat}`)]),
  );
}

/** Of several awaited seats, a different one goes first each time, so that answers come in many orders. */
export function seatToAct(awaiting: readonly Seat[], actionsSoFar: number): Seat {
  return awaiting[actionsSoFar % awaiting.length];
}

export function startOf({ ruleset, seed }: Match): { state: State; events: GameEvent[] } {
  const created = engine.createGame({ ...ruleset, seed });
  if (!created.ok) throw new Error(created.refusal.message);
  return created;
}

function finding(kind: Fault['kind'], message: string | undefined): Finding | undefined {
  return message === undefined ? undefined : { kind, message };
}

/** A step of FNV-1a. */
function mixed(digest: number, text: string): number {
  for (let index = 0; index < text.length; index++) digest = Math.imul(digest ^ text.charCodeAt(index), 0x01000193);
  return digest;
}

type Board = Pick<Playout, 'state' | 'awaiting' | 'view' | 'apply' | 'brokenInvariant'>;

/** A game played through the engine's public interface, with whole views, prompts' ids and events' words. */
class FullBoard implements Board {
  constructor(
    public state: State,
    private readonly play: typeof engine.apply,
  ) {}

  awaiting(): readonly Seat[] {
    return engine.awaiting(this.state);
  }

  view(seat: Seat): View {
    return engine.view(this.state, seat);
  }

  apply(seat: Seat, action: Action): Played {
    const played = this.play(this.state, seat, action);
    if (played.ok) this.state = played.state;
    return played;
  }

  brokenInvariant(): string | undefined {
    return engine.brokenInvariant(this.state);
  }
}

/** Lenses and random players are there to find faults, so their games take no shortcut. */
function boardFor({ lenses, players }: Match, state: State): Board {
  if (lenses) return new FullBoard(state, engine.apply);
  const levels = Object.values(players);
  if (!levels.every((level) => level !== 'random')) return new FullBoard(state, engine.applyInPlace);
  return engine.playOut(state, (rules) => heededOffers(rules, levels));
}

/** One game between bots, watched for faults. */
class Referee {
  readonly turns: Turn[] = [];
  readonly cited = new Set<string>();
  accepted = 0;
  digest = 0;
  claim = 'setup.order';
  state?: State;

  constructor(
    private readonly match: Match,
    private readonly bots: Record<string, Bot>,
  ) {}

  playOut(): Finding | undefined {
    const start = startOf(this.match);
    const board = boardFor(this.match, start.state);
    this.reach(start);
    let [phase, turn, opened] = ['', 0, 0];
    for (let state = this.state as State; !state.table.outcome; state = this.state as State) {
      const { table } = state;
      if (table.phase !== phase || table.turn !== turn)
        [phase, turn, opened] = [table.phase, table.turn, this.accepted];
      if (this.accepted - opened === PHASE_LIMIT)
        return finding('stall', `${PHASE_LIMIT} actions did not end the ${phase} of turn ${turn}.`);
      const found = this.ask(board);
      if (found) return found;
    }
    return this.match.lenses ? finding('recovery', saveFault(engine, this.state as State)) : undefined;
  }

  private reach({ state, events }: { state: State; events: GameEvent[] }): void {
    this.state = state;
    for (const { claim } of events) this.cited.add(claim);
    if (!this.match.digested) return;
    // Not the claims: two readings may cite different ones for the same thing.
    const happened = events.map(({ type, faction, data, audience }) => [type, faction, data, audience]);
    const { seat, action } = this.turns.at(-1) ?? {};
    this.digest = mixed(this.digest, JSON.stringify([seat, action?.type, action?.answers, happened]));
  }

  private botOf(seat: Seat): string {
    return `The ${this.match.players[seat]} bot of ${seat}`;
  }

  private ask(board: Board): Finding | undefined {
    const awaiting = board.awaiting();
    if (awaiting.length === 0) return finding('stall', 'Nobody has won, and play waits for nobody.');
    const seat = seatToAct(awaiting, this.accepted);
    const view = board.view(seat);
    this.claim = view.question?.claim ?? this.claim;
    let action: Action | null;
    try {
      action = this.bots[seat].act(view);
    } catch (error) {
      return finding('bot', `${this.botOf(seat)} crashed: ${String(error)}`);
    }
    if (!action) return finding('stall', `${this.botOf(seat)} has no answer to: ${view.question?.title}`);
    this.turns.push({ seat, action });
    return this.perform(board, seat, action);
  }

  private perform(board: Board, seat: Seat, action: Action): Finding | undefined {
    const before = board.state;
    const played = board.apply(seat, action);
    if (!played.ok) {
      const message = `"${action.type}" by ${seat} was refused: ${played.refusal.message}`;
      const offered = engine.view(before, seat).prompts.some(({ type }) => type === action.type);
      return { kind: 'refusal', message, offered };
    }
    this.accepted++;
    this.reach(played);
    const broken = !this.match.unchecked && board.brokenInvariant();
    if (broken) return finding('invariant', `After "${action.type}" by ${seat}, ${broken}.`);
    if (!this.match.lenses) return undefined;
    const move = { seat, action, automatic: false, before, after: played.state, events: played.events, refusal: null };
    return finding('recovery', recoveryFault(engine, move)) ?? finding('privacy', moveLeak(engine, move));
  }
}

/** Plays a game to its end or its first fault, checking the invariants as it goes. It never throws. */
export function playMatch(match: Match, bots: Record<string, Bot> = botsFor(match)): GameRecord {
  const referee = new Referee(match, bots);
  let found: Finding | undefined;
  try {
    found = referee.playOut();
  } catch (error) {
    found = finding('crash', String(error));
  }
  const { state, accepted, cited, claim, turns, digest } = referee;
  return {
    match,
    outcome: found ? null : (state?.table.outcome ?? null),
    lastTurn: state?.table.turn ?? 0,
    actions: accepted,
    cited: [...cited],
    fault: found ? { ...found, claim, turns } : null,
    ...(match.digested && { digest }),
  };
}
