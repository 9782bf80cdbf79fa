import * as z from 'zod';
import type { Form } from './forms.ts';
import { defineFrame, done, reply, type FrameDef, type Shows } from './frames.ts';
import type { Game } from './game.ts';
import type { Scene } from './rules.ts';
import { seatSchema, seatsIn } from './seats.ts';
import type { Seat } from './state.ts';

export interface SealedData<Answer> {
  seats: Seat[];
  answers: Record<string, Answer>;
}

interface SealedSpec<Params, Answer> {
  kind: string;
  title: string;
  form: Form<Params, Answer>;
  answerSchema: z.ZodType<Answer>;
  params?(game: Game, seat: Seat): Params;
  /** A seat that must answer before the others may. */
  first?(scene: Scene): Seat | undefined;
  /** Runs as an answer is sealed, to put what it promises in escrow. */
  seal?(game: Game, seat: Seat, answer: Answer): void;
}

export interface SealedShown<Answer> {
  sealed: Seat[];
  mine: Answer | null;
}

export type SealedFrame<Answer> = FrameDef<SealedData<Answer>, Record<string, Answer>> & Shows<SealedShown<Answer>>;

/** A frame in which several seats answer unseen. A viewer is shown who has answered, and its own answer. */
export function defineSealed<Params, Answer>(spec: SealedSpec<Params, Answer>): SealedFrame<Answer> {
  return defineFrame({
    kind: spec.kind,
    schema: z.strictObject({ seats: z.array(seatSchema), answers: z.record(seatSchema, spec.answerSchema) }),
    show: (_game, { seats, answers }, viewer) => ({
      sealed: seats.filter((seat) => seat in answers),
      mine: (viewer === null ? undefined : answers[viewer]) ?? null,
    }),
    loadProblem(_game, { seats, answers }) {
      if (new Set(seats).size < seats.length) return 'a seat is asked twice';
      const asked = seatsIn(answers).every((seat) => seats.includes(seat));
      return asked ? undefined : 'a seat that was not asked has answered';
    },
    steps: {
      seal: {
        claim: spec.form.claim,
        title: () => spec.title,
        /** @rule auto.real-choices */
        awaits(game, { seats, answers }) {
          const open = seats.filter((seat) => !(seat in answers));
          const first = spec.first?.(game);
          return first !== undefined && open.includes(first) ? [first] : open;
        },
        replies: [
          reply({
            form: spec.form,
            params: spec.params && ((game, _data, seat) => spec.params?.(game, seat)),
            run(game, { answers }: SealedData<Answer>, seat, answer) {
              answers[seat] = answer;
              spec.seal?.(game, seat, answer);
            },
          }),
        ],
        close: (_game, { answers }) => done(answers),
      },
    },
  });
}
