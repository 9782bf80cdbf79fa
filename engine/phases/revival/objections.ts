import * as z from 'zod';
import { countSchema } from '../../board/index.ts';
import {
  defineConstraint,
  defineFrame,
  defineModifier,
  done,
  seatSchema,
  waitingShape,
  windowStep,
  type Constraint,
  type FrameDef,
  type Game,
  type Seat,
  type Shows,
  type Waiting,
} from '../../kernel/index.ts';

/** Whose pieces would return, and how many of them as free revivals. */
export interface Reviver {
  seat: Seat;
  free: number;
}

/** Why a seat has been stopped from reviving. A card's free return is not asked. */
export const ReviverBar: Constraint<Reviver> = defineConstraint('revival', 'ReviverBar');
/** The seats that might veto a declared revival, by public facts, in the order in which they are asked. */
export const RevivalObjectors = defineModifier<Reviver, readonly Seat[]>('revival', 'RevivalObjectors').inStages(
  'free',
  'any',
);

interface Hearing extends Reviver, Waiting {
  what: string;
}

export const Objections: FrameDef<Hearing> & Shows<Reviver> = defineFrame({
  kind: 'revival-objections',
  schema: z.strictObject({ ...waitingShape, seat: seatSchema, free: countSchema, what: z.string() }),
  show: (_game, { seat, free }) => ({ seat, free }),
  steps: {
    window: windowStep('brief', {
      claim: 'revival.check-order',
      title: ({ rules }, { seat, what, waiting }: Hearing) =>
        `${rules.name(seat)} would revive ${what}, unless ${rules.name(waiting[0])} can prevent it.`,
      /** @rule revival.check-order */
      awaits: (game, hearing) => (ReviverBar.check(game, hearing) ? [] : hearing.waiting.slice(0, 1)),
      close: () => done(),
    }),
  },
});

const NOBODY: readonly Seat[] = [];

export function hearObjections(game: Game, reviver: Reviver, what: string): void {
  const waiting = RevivalObjectors.apply(game, reviver, NOBODY);
  if (waiting.length > 0)
    game.push(Objections, { seat: reviver.seat, free: reviver.free, what, waiting: [...waiting] });
}

/** The seat whose declared revival is waiting on this objector's word. */
export function reviverBefore(game: Game, objector: Seat): Seat | undefined {
  const hearing = game.top(Objections);
  return hearing?.waiting[0] === objector ? hearing.seat : undefined;
}
