import type { EventType, Message } from './event-types.ts';
import type { EventData, GameEvent } from './events.ts';
import type { FrameDef, FrameRef } from './frames.ts';
import { EngineError } from './refusal.ts';
import type { Rules, Scene, Sight } from './rules.ts';
import {
  clone,
  type Frame,
  type Hidden,
  type Own,
  type RandomState,
  type Seat,
  type State,
  type Table,
} from './state.ts';

const NO_SECRETS: readonly string[] = [];

/** A state in the hands of the rules: what steps, powers and reactions are given to change. */
export class Game implements Scene {
  readonly table: Table;
  readonly hidden: Hidden;
  readonly random: RandomState;
  events: GameEvent[] = [];
  /** Frames pushed by the running step, in the order in which they will run. */
  readonly pushed: Frame[] = [];
  /** The running frame's id, and the kind that its events are filed under. */
  runningFrame = 0;
  runningKind = '';

  constructor(
    public rules: Rules,
    readonly state: State,
    /** Set in a playout, where nobody keeps an event or answers late: events have no words, and prompts no ids. */
    readonly unwatched = false,
  ) {
    this.table = state.table;
    this.hidden = state.hidden;
    this.random = state.random;
  }

  own(seat: Seat): Own {
    return this.state.own[seat];
  }

  sight(seat: Seat): Sight {
    return { rules: this.rules, table: this.table, seat, own: this.state.own[seat] };
  }

  name(id: string): string {
    return this.rules.name(id);
  }

  /** Queues a frame to run before the running one goes on. */
  push<Data, Steps extends string = never>(
    def: FrameDef<Data, unknown, Steps>,
    data: NoInfer<Data>,
    at?: NoInfer<Steps>,
  ): void {
    const step = at ?? def.firstStep;
    this.pushed.push({ id: ++this.state.counters.frames, kind: def.kind, step, round: 0, on: 0, turns: {}, data });
  }

  /** As `push`, and the running frame's next step is given the child's result. */
  call<Data>(def: FrameDef<Data, unknown>, data: NoInfer<Data>): void {
    if (this.pushed.some(({ caller }) => caller !== undefined))
      throw new EngineError('A step may call only one child.');
    this.push(def, data);
    this.pushed[this.pushed.length - 1].caller = this.runningFrame;
  }

  /** The data of the frame on top of the stack, if it is of this kind (and at this step). */
  top<Data, Steps extends string = never>(
    def: FrameDef<Data, unknown, Steps>,
    step?: NoInfer<Steps>,
  ): Data | undefined {
    const { stack } = this.state;
    const frame = stack.length > 0 ? stack[stack.length - 1] : undefined;
    return frame?.kind === def.kind && (step === undefined || frame.step === step) ? (frame.data as Data) : undefined;
  }

  /** The data of the innermost open frame of this kind. */
  find<Data>(def: FrameRef<Data>): Data | undefined {
    return this.innermost(def.kind)?.data as Data | undefined;
  }

  /** The data of every open frame of this kind, outermost first. */
  all<Data, Steps extends string = never>(def: FrameDef<Data, unknown, Steps>, ...steps: NoInfer<Steps>[]): Data[] {
    const { kind } = def;
    const found: Data[] = [];
    for (const frame of this.state.stack)
      if (frame.kind === kind && (steps.length === 0 || steps.includes(frame.step as Steps)))
        found.push(frame.data as Data);
    return found;
  }

  /** As `find`, where the rules guarantee such a frame. */
  within<Data>(def: FrameRef<Data>): Data {
    return this.mustFind(def.kind).data as Data;
  }

  /** Makes an interrupted frame resume at another step. */
  redirect<Data, Steps extends string>(def: FrameDef<Data, unknown, Steps>, step: NoInfer<Steps>): void {
    const frame = this.mustFind(def.kind);
    frame.step = step;
    frame.round++;
  }

  /** Makes stale the prompts that a seat has been given by the frame that holds `data`. */
  reprompt(data: unknown, seat: Seat): void {
    if (this.unwatched) return;
    const { stack } = this.state;
    for (let i = stack.length - 1; i >= 0; i--) {
      if (stack[i].data !== data) continue;
      stack[i].turns[seat] = (stack[i].turns[seat] ?? 0) + 1;
      return;
    }
  }

  /** Tells everybody of something that no seat did. */
  announce(message: Message, reveals = NO_SECRETS): void {
    this.record(null, message, null, reveals);
  }

  /** Tells everybody what a seat did. `reveals` lists the secrets that the rules let it disclose. */
  tell(seat: Seat, message: Message, reveals = NO_SECRETS): void {
    this.record(seat, message, null, reveals);
  }

  /** As `tell`, heard by `audience` alone. */
  tellOnly(audience: readonly Seat[], seat: Seat, message: Message, reveals = NO_SECRETS): void {
    this.record(seat, message, [...new Set(audience)], reveals);
  }

  private record(
    faction: Seat | null,
    { of, data, claim }: Message,
    audience: Seat[] | null,
    reveals: readonly string[],
  ): void {
    const { state } = this;
    if (audience === null) state.counters.publicEvents++;
    else for (const seat of audience) state.counters.privateEvents[seat]++;
    const text = this.unwatched ? '' : this.wordsOf(faction, of, data);
    // The data is copied, since it may hold a part of the state that later steps change.
    this.events.push({
      type: of.type,
      data: this.unwatched ? data : clone(data),
      kind: this.runningKind,
      faction,
      text,
      claim,
      audience,
      reveals,
    });
  }

  private wordsOf(faction: Seat | null, type: EventType, data: EventData): string {
    const { rules } = this;
    const words = type.words(data as never, { rules, name: (id) => rules.name(id) });
    return faction === null ? words : `${rules.name(faction)} ${words}`;
  }

  private innermost(kind: string): Frame | undefined {
    const { stack } = this.state;
    for (let i = stack.length - 1; i >= 0; i--) if (stack[i].kind === kind) return stack[i];
    return undefined;
  }

  private mustFind(kind: string): Frame {
    const frame = this.innermost(kind);
    if (!frame) throw new EngineError(`No "${kind}" frame is open.`);
    return frame;
  }
}
