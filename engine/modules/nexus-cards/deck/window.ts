import * as z from 'zod';
import {
  defineFrame,
  done,
  reply,
  waitingShape,
  windowStep,
  type Form,
  type FrameDef,
  type Game,
  type Scene,
  type Seat,
  type Waiting,
} from '../../../kernel/index.ts';
import type { Panel } from './cards.ts';
import { mayUse, mightUse, playNexusCard } from './play.ts';

interface WindowSpec<About, Params, Answer> extends Panel {
  kind: string;
  /** What the window is about. No view shows it. */
  schema: z.ZodType<About>;
  title(scene: Scene, about: About): string;
  /** Narrows the holders who are asked, by public facts only. It is asked afresh after any interruption. */
  asks?(scene: Scene, about: About, seat: Seat): boolean;
  halts?: boolean;
  /** Its type must be this window's alone. */
  form: Form<Params, Answer>;
  params?(game: Game, about: About, seat: Seat): Params | undefined;
  /** The card has been played by now. */
  run(game: Game, about: About, seat: Seat, answer: Answer): void;
  /** Runs if nobody plays the card: from `open` itself, where nobody could. */
  declined?(game: Game, about: About): void;
}

interface Reacting<About> extends Waiting {
  about: About;
}

export interface NexusWindow<About> extends FrameDef<Reacting<About>> {
  /** Queues the window if anybody might play the card, and says whether it did. */
  open(game: Game, about: About): boolean;
}

/** A moment at which one panel may be played. */
export function defineNexusWindow<About, Params, Answer>(spec: WindowSpec<About, Params, Answer>): NexusWindow<About> {
  /**
   * Every holder of a card is asked alike, so that the pause tells nothing.
   * @rule q.nexus-reaction-window
   */
  function asked(scene: Scene, about: About, seats: readonly Seat[]): Seat[] {
    return seats.filter((seat) => mightUse(scene, seat, spec) && (spec.asks?.(scene, about, seat) ?? true));
  }
  const play = reply({
    form: spec.form,
    anyone: true,
    params(game, { about }: Reacting<About>, seat) {
      if (!mayUse(game.sight(seat), spec) || asked(game, about, [seat]).length === 0) return undefined;
      return spec.params ? spec.params(game, about, seat) : (null as Params);
    },
    run(game, { about }, seat, answer) {
      playNexusCard(game, seat, spec.form.claim);
      spec.run(game, about, seat, answer);
      return done();
    },
  });
  const frame = defineFrame({
    kind: spec.kind,
    schema: z.strictObject({ ...waitingShape, about: spec.schema }) as z.ZodType<Reacting<About>>,
    steps: {
      window: windowStep('brief', {
        claim: spec.form.claim,
        title: (scene, { about }) => spec.title(scene, about),
        halts: spec.halts,
        awaits: (game, { about, waiting }) => asked(game, about, waiting),
        replies: [play],
        close(game, { about }) {
          spec.declined?.(game, about);
          return done();
        },
      }),
    },
  });
  function open(game: Game, about: About): boolean {
    const waiting = asked(game, about, game.rules.seats);
    if (waiting.length > 0) game.push(frame, { waiting, about });
    else spec.declined?.(game, about);
    return waiting.length > 0;
  }
  return Object.assign(frame, { open });
}
