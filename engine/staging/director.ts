import { PHASES, type Phase } from '../board/index.ts';
import { engine } from '../instance.ts';
import {
  Attempt,
  EngineError,
  passForm,
  type Action,
  type OpenQuestion,
  type Prompt,
  type Seat,
  type State,
} from '../kernel/index.ts';
import type { Step } from './fixture.ts';
import { actionOf, type Intent } from './intents.ts';
import { BlockedStep, FixtureError } from './places.ts';
import type { Move, PlayOptions } from './playthrough.ts';

/** More passes than a whole turn has. */
const PASS_LIMIT = 1000;

/** What a step that is still to be played will try. */
export interface Coming {
  intent: Intent;
  refused: Step['refused'];
}

/** Moves a game along for a fixture, passing through the windows that its steps do not mention. */
export class Director {
  /** The moves made since this was last emptied. */
  readonly moves: Move[] = [];
  /** Whether the last step asked to stay in the window that it reached. */
  held = false;

  constructor(
    public state: State,
    private readonly options: PlayOptions,
  ) {}

  act(seat: Seat, action: Action, automatic = false): Move {
    const before = this.state;
    const played = engine.apply(before, seat, action);
    if (played.ok) {
      const broken = !this.options.unchecked && engine.brokenInvariant(played.state);
      if (broken) throw new EngineError(`After "${action.type}" by ${seat}, ${broken}.`);
      this.state = this.options.between?.(played.state) ?? played.state;
    }
    const move = {
      seat,
      action,
      automatic,
      before,
      after: this.state,
      events: played.ok ? played.events : [],
      refusal: played.ok ? null : played.refusal,
    };
    this.moves.push(move);
    return move;
  }

  /** Passes through brief windows, stopping in one that the first of the coming steps acts in, or a later one needs. */
  skipBriefWindows(coming: readonly Coming[] = []): void {
    this.passWhile(
      (question) =>
        question.window === 'brief' &&
        !coming.some(
          ({ intent, refused }, index) =>
            this.answers(question, intent, refused !== undefined) &&
            (index === 0 || (refused !== 'not-offered' && this.wouldMiss(coming.slice(0, index + 1)))),
        ),
    );
  }

  /** Tries an action that should be refused. If play waits here for a later step, its own window is sought on a copy. */
  tryRefused(coming: readonly Coming[]): Pick<Move, 'action' | 'refusal'> {
    const [{ intent }] = coming;
    if (!this.held) this.skipBriefWindows(coming);
    const ahead = new Director(this.state, { unchecked: true });
    if (!this.held && coming.length > 1) ahead.skipBriefWindows([coming[0]]);
    const director = ahead.moves.length > 0 ? ahead : this;
    return director.act(intent.seat, actionOf(director.state, intent));
  }

  /** Passes until an intent is on offer, or a real question stands in the way. */
  reach(intent: Intent): void {
    const passedUp = (question: OpenQuestion): boolean =>
      intent.type === passForm.type ? !question.awaiting.includes(intent.seat) : !this.promptFor(intent);
    this.passWhile(
      (question) =>
        question.window !== null &&
        (passedUp(question) || (question.window === 'brief' && !this.held && !this.answers(question, intent, false))),
    );
  }

  /** Every awaited seat passes the question that is open now. */
  passAll(): void {
    const { id, round } = this.state.stack[this.state.stack.length - 1] ?? {};
    const stillOpen = (): boolean => this.state.stack.at(-1)?.id === id && this.state.stack.at(-1)?.round === round;
    if (id === undefined) throw new BlockedStep('The game is over, so nobody can pass.');
    this.passWhile(stillOpen, false);
  }

  passUntil(phase: Phase): void {
    const place = ({ table }: State): number => table.turn * PHASES.length + PHASES.indexOf(table.phase as Phase);
    const now = place(this.state);
    const ahead = (PHASES.indexOf(phase) - (now % PHASES.length) + PHASES.length) % PHASES.length;
    this.passWhile(() => place(this.state) < now + (ahead || PHASES.length), false);
  }

  /** Whether the last of these steps would find its action gone, were play to move on for the refused ones before it. */
  private wouldMiss(coming: readonly Coming[]): boolean {
    const ahead = new Director(this.state, { unchecked: true });
    const { intent, refused } = coming[coming.length - 1];
    for (const step of coming) if (step.refused !== undefined) ahead.skipBriefWindows([step]);
    if (refused === undefined) ahead.reach(intent);
    const { question } = engine.view(ahead.state, null);
    return !question || !ahead.answers(question, intent, refused !== undefined);
  }

  private promptFor({ seat, type }: Intent): Prompt | undefined {
    return engine.view(this.state, seat).prompts.find((prompt) => prompt.type === type);
  }

  /** Whether an intent belongs in this brief window. Of several power windows, a Karama waits for the one that it names. */
  private answers(question: OpenQuestion, intent: Intent, refusal: boolean): boolean {
    const prompt = this.promptFor(intent);
    if (!prompt || prompt.timing === 'any-time' || intent.type === passForm.type) return false;
    if (question.kind !== Attempt.kind || refusal) return true;
    return !engine.refusalOf(engine.view(this.state, intent.seat), prompt, actionOf(this.state, intent).answers);
  }

  private passWhile(condition: (question: OpenQuestion) => boolean, automatic = true): void {
    for (let passes = 0; passes < PASS_LIMIT; passes++) {
      const { question } = engine.view(this.state, null);
      if (!question || !condition(question)) return;
      if (this.act(question.awaiting[0], { type: passForm.type }, automatic).refusal) {
        this.moves.pop();
        throw new BlockedStep(`Passing cannot answer this: ${question.title}`);
      }
    }
    throw new FixtureError('Everybody kept passing, and play never reached this step.');
  }
}
