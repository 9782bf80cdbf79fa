import { without } from '../../board/index.ts';
import {
  eventsFor,
  type Action,
  type Engine,
  type GameEvent,
  type Played,
  type Seat,
  type State,
  type View,
  type Viewer,
} from '../../kernel/index.ts';
import type { Move } from '../playthrough.ts';
import { sealedSecrets, secretChoice } from './choices.ts';
import { describeDifference, difference, messageOf, type Difference } from './difference.ts';
import { heldSecrets, type Subject, type Variation } from './secrets.ts';

/** Something that happens to a position, and can be made to happen to a changed one. */
interface Happening {
  actor: Seat | null;
  real: Played;
  replay(state: State, action?: Action): Played;
}

function once<T>(compute: (viewer: Viewer) => T): (viewer: Viewer) => T {
  const known = new Map<Viewer, T>();
  return (viewer) => {
    if (!known.has(viewer)) known.set(viewer, compute(viewer));
    return known.get(viewer) as T;
  };
}

function disclosedTo(viewer: Viewer, events: readonly GameEvent[], { names }: Variation): boolean {
  return events.some(
    ({ audience, reveals }) =>
      reveals.some((name) => names.includes(name)) && (audience === null || audience.includes(viewer as Seat)),
  );
}

function leak(viewer: Viewer, { what }: Variation, when: string, found: Difference): string {
  return `Changing ${what} shows to ${viewer ?? 'a spectator'} ${when}, at ${describeDifference(found)}.`;
}

/** One position, compared with its variations through the eyes of those who should not be able to tell them apart. */
class Comparison {
  private readonly viewers: readonly Viewer[];
  private readonly viewBefore: (viewer: Viewer) => View;
  private readonly seenAfter: (viewer: Viewer) => unknown;

  constructor(
    private readonly engine: Engine,
    private readonly state: State,
    private readonly happening?: Happening,
  ) {
    this.viewers = [...state.ruleset.factions, null];
    this.viewBefore = once((viewer) => engine.view(state, viewer));
    this.seenAfter = once((viewer) => happening?.real.ok && this.seen(happening.real, viewer));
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

  /** The counters are seen too, in the numbers of later events and the ids of later prompts. */
  private seen({ state, events }: { state: State; events: GameEvent[] }, viewer: Viewer): unknown {
    const { frames, publicEvents, privateEvents } = state.counters;
    return {
      events: eventsFor(state, events, viewer),
      view: this.engine.view(state, viewer),
      lastEventNumber: publicEvents + (viewer === null ? 0 : privateEvents[viewer]),
      lastPromptNumber: frames,
    };
  }

  private leakOf(variation: Variation): string | undefined {
    const { state, knownTo } = variation;
    // Play never rests where nobody is awaited. The move that led here was judged on whether it could stop short.
    if (state.stack.length > 0 && this.engine.awaiting(state).length === 0) return undefined;
    const outsiders = without(this.viewers, knownTo);
    for (const viewer of state === this.state ? [] : outsiders) {
      const found = difference(this.viewBefore(viewer), this.engine.view(state, viewer));
      if (found) return leak(viewer, variation, 'in its view', found);
    }
    return this.happening && this.leakOver(this.happening, variation, outsiders);
  }

  private leakOver({ actor, real, replay }: Happening, variation: Variation, outsiders: Viewer[]): string | undefined {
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
      const found = difference(this.seenAfter(viewer), this.seen(other, viewer));
      if (found) return leak(viewer, variation, 'afterwards', found);
    }
    return undefined;
  }
}

function subjectOf(engine: Engine, state: State, actor: Seat | null = null, inUse: readonly unknown[] = []): Subject {
  return { rules: engine.rulesFor(state.ruleset), state, actor, inUse };
}

/** The first secret that a position shows to somebody who does not know it or, given `replay`, that playing it out does. */
export function positionLeak(engine: Engine, state: State, replay?: (state: State) => Played): string | undefined {
  const subject = subjectOf(engine, state);
  const happening = replay && { actor: null, real: replay(state), replay };
  return new Comparison(engine, state, happening).firstLeak(heldSecrets(subject), sealedSecrets(subject));
}

/** The first secret that shows, before or after a move, to somebody who neither knows it nor is told it by that move. */
export function moveLeak(engine: Engine, { seat, action, before, after, events, refusal }: Move): string | undefined {
  const spent = without(before.own[seat].hand, after.own[seat].hand);
  const subject = subjectOf(engine, before, seat, [...Object.values(action.answers ?? {}), ...spent]);
  return new Comparison(engine, before, {
    actor: seat,
    real: refusal ? { ok: false, refusal } : { ok: true, state: after, events },
    replay: (state, other = action) => engine.apply(state, seat, other),
  }).firstLeak(
    heldSecrets(subject),
    sealedSecrets(subject),
    refusal ? [] : secretChoice(engine, subject, seat, action),
  );
}
