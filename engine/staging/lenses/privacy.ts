import { without } from '../../board/index.ts';
import {
  cloneState,
  eventsFor,
  Game,
  type Action,
  type Engine,
  type GameEvent,
  type Played,
  type Seat,
  type State,
  type View,
  type Viewer,
} from '../../kernel/index.ts';
import { advance, settle } from '../../kernel/run.ts';
import { Turns } from '../../phases/index.ts';
import type { Move } from '../playthrough.ts';
import { sealedSecrets, secretChoice } from './choices.ts';
import { describeDifference, difference, messageOf, type JsonDifference } from './difference.ts';
import { changesBetween, Reads, type Changes } from './reads.ts';
import { heldSecrets, type Subject, type Variation } from './secrets.ts';
import { Views } from './views.ts';

/** Something that happens to a position, and can be made to happen to a changed one. */
interface Happening {
  actor: Seat | null;
  real: Played;
  replay(state: State, action?: Action): Played;
  replayInPlace(state: State): Played;
}

function disclosedTo(viewer: Viewer, events: readonly GameEvent[], { names }: Variation): boolean {
  return events.some(
    ({ audience, reveals }) =>
      reveals.some((name) => names.includes(name)) && (audience === null || audience.includes(viewer as Seat)),
  );
}

function leak(viewer: Viewer, { what }: Variation, when: string, found: JsonDifference): string {
  return `Changing ${what} shows to ${viewer ?? 'a spectator'} ${when}, at ${describeDifference(found)}.`;
}

/** The counters are seen too, in the numbers of later events and the ids of later prompts. */
function seen({ state, events }: { state: State; events: GameEvent[] }, viewer: Viewer, view: View): unknown {
  const { frames, publicEvents, privateEvents } = state.counters;
  return {
    events: eventsFor(state, events, viewer),
    view,
    lastEventNumber: publicEvents + (viewer === null ? 0 : privateEvents[viewer]),
    lastPromptNumber: frames,
  };
}

/** What a happening reads. Nothing, if watching it does not give what really happened. */
function readsOf({ real, replayInPlace }: Happening, state: State): Reads | undefined {
  const reads = new Reads();
  const copy = cloneState(state);
  const { own, hidden, random } = copy;
  const played = replayInPlace(reads.watch(copy));
  // The comparison reads any watched zone that has found its way into the result.
  const result = played.ok ? { ...played, state: { ...played.state, own, hidden, random } } : played;
  return difference(real, result) ? undefined : reads;
}

/** One position, compared with its variations through the eyes of those who should not be able to tell them apart. */
class Comparison {
  private readonly viewers: readonly Viewer[];
  private readonly happeningReads?: Reads;

  constructor(
    private readonly views: Views,
    private readonly state: State,
    private readonly happening?: Happening,
  ) {
    this.viewers = [...state.ruleset.factions, null];
    this.happeningReads = happening && readsOf(happening, state);
  }

  firstLeak(...sources: Iterable<Variation>[]): string | undefined {
    for (const source of sources) {
      for (const variation of source) {
        try {
          const found = this.leakOf(variation);
          if (found) return found;
        } catch (error) {
          return `Changing ${variation.what} makes the engine fail: ${messageOf(error)}`;
        }
      }
    }
    return undefined;
  }

  private leakOf(variation: Variation): string | undefined {
    const { views, happening } = this;
    const { state, knownTo } = variation;
    const changes = changesBetween(this.state, state);
    const outsiders = this.viewers.filter((viewer) => viewer === null || !knownTo.includes(viewer));
    const exposed =
      state === this.state ? [] : outsiders.filter((viewer) => views.dependsOn(this.state, viewer, changes));
    const replayed = happening && this.mayAlter(happening, variation, changes, outsiders);
    if (exposed.length === 0 && !replayed) return undefined;
    // Play never rests where nobody is awaited. The move that led here was judged on whether it could stop short.
    if (state.stack.length > 0 && views.engine.awaiting(state).length === 0) return undefined;
    for (const viewer of exposed) {
      const found = difference(views.of(this.state, viewer), views.engine.view(state, viewer));
      if (found) return leak(viewer, variation, 'in its view', found);
    }
    return replayed ? this.leakOver(happening, variation, outsiders) : undefined;
  }

  /** A happening that reads none of the changes goes the same way, and only carries them into the next position. */
  private mayAlter({ real }: Happening, { action }: Variation, changes: Changes, outsiders: Viewer[]): boolean {
    if (action || (this.happeningReads?.touch(changes) ?? true)) return true;
    return real.ok && outsiders.some((viewer) => this.views.dependsOn(real.state, viewer, changes));
  }

  private leakOver({ actor, real, replay }: Happening, variation: Variation, outsiders: Viewer[]): string | undefined {
    const { views } = this;
    const untold = real.ok ? outsiders.filter((viewer) => !disclosedTo(viewer, real.events, variation)) : outsiders;
    if (untold.length === 0) return undefined;
    const other = replay(variation.state, variation.action);
    if (!real.ok || !other.ok) {
      // A seat's own secrets may bar its move, and nobody else hears of a refusal.
      if (actor === null || !outsiders.includes(actor)) return undefined;
      const found = difference(real.ok ? 'accepted' : real.refusal, other.ok ? 'accepted' : other.refusal);
      return found && leak(actor, variation, 'in a refusal', found);
    }
    // Equal tables are made one, to be compared once rather than in every view.
    if (!difference(real.state.table, other.state.table)) other.state.table = real.state.table;
    for (const viewer of untold) {
      if (disclosedTo(viewer, other.events, variation)) continue;
      const found = difference(
        seen(real, viewer, views.of(real.state, viewer)),
        seen(other, viewer, views.engine.view(other.state, viewer)),
      );
      if (found) return leak(viewer, variation, 'afterwards', found);
    }
    return undefined;
  }
}

function subjectOf(engine: Engine, state: State, actor: Seat | null = null, inUse: readonly unknown[] = []): Subject {
  return { rules: engine.rulesFor(state.ruleset), state, actor, inUse };
}

/** The first secret that a position shows to somebody who does not know it. */
export function positionLeak(engine: Engine, state: State, views: Views = new Views(engine)): string | undefined {
  const subject = subjectOf(engine, state);
  return new Comparison(views, state).firstLeak(heldSecrets(subject), sealedSecrets(subject));
}

/** The first secret that shows in a staged position, or as its phase opens. */
export function openingLeak(engine: Engine, staged: State, views: Views): string | undefined {
  // There is no check of invariants here, which a changed secret would fail.
  const replayInPlace = (state: State): Played => {
    const game = new Game(engine.rulesFor(state.ruleset), state);
    game.push(Turns, null);
    advance(game);
    settle(game);
    return { ok: true, state, events: game.events };
  };
  const replay = (state: State): Played => replayInPlace(cloneState(state));
  const subject = subjectOf(engine, staged);
  return new Comparison(views, staged, { actor: null, real: replay(staged), replay, replayInPlace }).firstLeak(
    heldSecrets(subject),
    sealedSecrets(subject),
  );
}

/** The first secret that shows, before or after a move, to somebody who neither knows it nor is told it by that move. */
export function moveLeak(
  engine: Engine,
  { seat, action, before, after, events, refusal }: Move,
  views: Views = new Views(engine),
): string | undefined {
  const spent = without(before.own[seat].hand, after.own[seat].hand);
  const subject = subjectOf(engine, before, seat, [...Object.values(action.answers ?? {}), ...spent]);
  return new Comparison(views, before, {
    actor: seat,
    real: refusal ? { ok: false, refusal } : { ok: true, state: after, events },
    replay: (state, other = action) => engine.apply(state, seat, other),
    replayInPlace: (state) => engine.applyInPlace(state, seat, action),
  }).firstLeak(
    heldSecrets(subject),
    sealedSecrets(subject),
    refusal ? [] : secretChoice(engine, subject, seat, action),
  );
}
