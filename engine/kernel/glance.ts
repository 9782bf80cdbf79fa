// A view for a bot that answers at once. Most answers are passes, which read neither the frames nor the title.
import type { Vetted } from './forms.ts';
import { Frames } from './frames.ts';
import type { Game } from './game.ts';
import type { Offer } from './offers.ts';
import { promptsFor, type Prompt } from './prompts.ts';
import type { Rules } from './rules.ts';
import type { Asking } from './run.ts';
import type { Own, Ruleset, Seat, Table } from './state.ts';
import type { OpenQuestion, View } from './views.ts';

class GlancedQuestion implements OpenQuestion {
  readonly kind: string;
  readonly step: string;
  readonly claim: string;
  readonly window: OpenQuestion['window'];
  readonly routine: boolean;
  readonly awaiting: readonly Seat[];
  readonly #game: Game;
  readonly #open: Asking;

  constructor(game: Game, open: Asking) {
    const { frame, question, awaiting } = open;
    this.kind = frame.kind;
    this.step = frame.step;
    this.claim = question.claim;
    this.window = question.window ?? null;
    this.routine = question.routine ?? false;
    this.awaiting = awaiting;
    this.#game = game;
    this.#open = open;
  }

  get title(): string {
    return this.#open.question.title(this.#game, this.#open.frame.data);
  }
}

/** The game is in a private field, so its holder can reach no more than a view holds. A spread loses `frames`. */
export class Glance implements View {
  readonly ruleset: Ruleset;
  readonly table: Table;
  readonly own: Own;
  readonly question: OpenQuestion;
  readonly prompts: Prompt[];
  /** What the engine last found legal for this view, which it need not read again when it is played. */
  vetted: Vetted | undefined;
  readonly #game: Game;

  constructor(
    game: Game,
    open: Asking,
    readonly seat: Seat,
    offers: readonly Offer[],
  ) {
    this.ruleset = game.state.ruleset;
    this.table = game.table;
    this.own = game.own(seat);
    this.question = new GlancedQuestion(game, open);
    this.prompts = promptsFor(game, open, seat, offers);
    this.#game = game;
  }

  get rules(): Rules {
    return this.#game.rules;
  }

  /** What the innermost open frame of a kind shows. */
  shown(kind: string): unknown {
    const game = this.#game;
    const { stack } = game.state;
    for (let i = stack.length - 1; i >= 0; i--) {
      if (stack[i].kind !== kind) continue;
      const part = game.rules.get(Frames, kind).show?.(game, stack[i].data as never, this.seat);
      if (part !== undefined) return part;
    }
    return undefined;
  }

  get frames(): View['frames'] {
    const parts = this.#game.state.stack.map(({ kind }) => [kind, this.shown(kind)] as const);
    return Object.fromEntries(parts.filter(([, part]) => part !== undefined));
  }
}
