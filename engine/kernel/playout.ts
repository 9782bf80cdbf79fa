import type { GameEvent } from './events.ts';
import { Game } from './game.ts';
import { Glance } from './glance.ts';
import { byFrame, type Offer } from './offers.ts';
import { respond, type Action } from './prompts.ts';
import { EngineError, type Result } from './refusal.ts';
import type { Rules } from './rules.ts';
import { openQuestion, settle, type Asking } from './run.ts';
import { brokenInvariant } from './soundness.ts';
import type { Seat, State } from './state.ts';
import type { View } from './views.ts';
import { passForm } from './windows.ts';
import type { World } from './world.ts';

/**
 * A game that bots play in place, each answering at once. It plays as `apply` does, but keeps the open question from
 * one action to the next, and makes neither the words of events nor the ids of prompts.
 */
export class Playout {
  private readonly game: Game;
  private readonly offers: (kind: string) => readonly Offer[];
  private open: Asking | undefined;
  private glance: Glance | undefined;
  private idle = false;

  constructor(
    readonly state: State,
    private readonly world: World,
    private readonly rulesAt: (state: State) => Rules,
    offersIn: (rules: Rules) => readonly Offer[],
  ) {
    this.game = new Game(rulesAt(state), state, true);
    this.offers = byFrame(offersIn(this.game.rules));
    this.open = openQuestion(this.game);
  }

  awaiting(): readonly Seat[] {
    return this.open?.awaiting ?? [];
  }

  /** It must be read before the next action. */
  view(seat: Seat): View {
    const open = this.question();
    return (this.glance = new Glance(this.game, open, seat, this.offers(open.frame.kind)));
  }

  apply(seat: Seat, action: Action): Result<{ state: State; events: GameEvent[] }> {
    const { game, state } = this;
    const seated = this.world.seats.areFixed(state.table);
    game.events = [];
    const asked = this.question();
    const { frames } = state.counters;
    const refused = respond(game, asked, seat, action, this.glance?.seat === seat ? this.glance.vetted : undefined);
    if (refused) return refused;
    this.glance = undefined;
    this.open = settle(game);
    const stillAsked = this.open?.frame === asked.frame && this.open.question === asked.question;
    this.idle =
      action.type === passForm.type && stillAsked && state.counters.frames === frames && game.events.length === 0;
    if (!seated) {
      game.rules = this.rulesAt(state);
      this.open = openQuestion(game);
    }
    return { ok: true, state, events: game.events };
  }

  /** After a pass that only left its question to the other seats, the check waits for the next action. */
  brokenInvariant(): string | undefined {
    return this.idle ? undefined : brokenInvariant(this.game);
  }

  private question(): Asking {
    if (!this.open) throw new EngineError('The game is over.');
    return this.open;
  }
}
