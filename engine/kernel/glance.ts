// A view for a bot that answers at once. Most answers are passes, which read neither the frames nor the title.
import { Frames } from './frames.ts';
import type { Game } from './game.ts';
import type { Offer } from './offers.ts';
import { promptsFor, type Prompt } from './prompts.ts';
import { openQuestion, type Asking } from './run.ts';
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
    const { frame, question } = open;
    this.kind = frame.kind;
    this.step = frame.step;
    this.claim = question.claim;
    this.window = question.window ?? null;
    this.routine = question.routine ?? false;
    this.awaiting = question.awaits(game, frame.data);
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
  readonly question: OpenQuestion | null;
  readonly prompts: Prompt[];
  readonly #game: Game;
  #frames: View['frames'] | undefined;

  constructor(
    game: Game,
    readonly seat: Seat,
    offers: readonly Offer[],
  ) {
    const open = openQuestion(game);
    this.ruleset = game.state.ruleset;
    this.table = game.table;
    this.own = game.own(seat);
    this.question = open ? new GlancedQuestion(game, open) : null;
    this.prompts = open && this.question ? promptsFor(game, open, seat, this.question.awaiting, offers) : [];
    this.#game = game;
  }

  get frames(): View['frames'] {
    if (this.#frames) return this.#frames;
    const game = this.#game;
    const frames: View['frames'] = {};
    for (const { kind, data } of game.state.stack) {
      const part = game.rules.get(Frames, kind).show?.(game, data as never, this.seat);
      if (part !== undefined) frames[kind] = part;
    }
    return (this.#frames = frames);
  }
}
