import * as z from 'zod';
import {
  countSchema,
  detachmentSchema,
  fieldedStacks,
  pieceSchema,
  placesOf,
  territoryOf,
  type Detachment,
  type PieceId,
  type Stack,
} from '../../../board/index.ts';
import {
  after,
  choice,
  defineEffect,
  defineFrame,
  defineOffer,
  done,
  illegal,
  openIf,
  seatSchema,
  type EffectDef,
  type Fields,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Refusal,
  type Sight,
} from '../../../kernel/index.ts';
import {
  arrivalRefusal,
  DeclaredMove,
  Mover,
  MoveRange,
  reachOf,
  spendMove,
  type MoveData,
} from '../../../phases/index.ts';
import { movingGroupFields, stuckRefusal } from '../../../phases/movement/group.ts';
import { hasStanding } from '../deck/skilled.ts';
import { tradeEvents } from './events.ts';

const CLAIM = 'skills.planetologist.standing';
/** The effect on a seat that has chosen two territories, and so has no extra range. It lasts as long as that move. */
const Converging: EffectDef = defineEffect('converging', 'cleared');
const MOST_RANGE = 3;

/** @rule skills.planetologist.standing */
const oneFurther: Part = MoveRange.on((scene, { seat }, range) => {
  if (!hasStanding(scene, seat, 'planetologist') || Converging.has(scene, seat)) return range;
  return range.territories < MOST_RANGE ? { territories: range.territories + 1, claim: CLAIM } : range;
}, 'bonus');

/** A stack that could move, and how far it is from each piece in its range. */
interface Column {
  stack: Stack;
  reach: Map<PieceId, number>;
}

function columnsOf(sight: Sight): Column[] {
  return fieldedStacks(sight, sight.seat)
    .filter((stack) => !stuckRefusal(sight, stack))
    .map((stack) => {
      // A starred force that may not move lends the group no range.
      const grounded = stack.elite > 0 && stuckRefusal(sight, { ...stack, normal: 0 });
      return { stack, reach: reachOf(sight, grounded ? { ...stack, elite: 0 } : stack) };
    });
}

/**
 * Advisors and fighters cannot arrive as one group.
 * @rule skills.planetologist.standing
 */
function partnersOf({ stack: first }: Column, columns: Column[]): Column[] {
  return columns.filter(
    ({ stack }) => territoryOf(stack.at) !== territoryOf(first.at) && stack.advisors === first.advisors,
  );
}

/** The columns that could go to a piece together with another. */
function convergingOn(sight: Sight, columns: Column[], to: PieceId): Column[] {
  const able = columns.filter(
    ({ stack, reach }) =>
      reach.has(to) && territoryOf(stack.at) !== territoryOf(to) && !arrivalRefusal(sight, stack, to),
  );
  return able.filter((column) => partnersOf(column, able).length > 0);
}

function* columnFields(sight: Sight, columns: Column[], to: PieceId): Fields<{ column: Column; parts: Detachment[] }> {
  const values = columns.map(({ stack }) => stack.at);
  const outside = 'Each group comes from a territory of its own, within its usual range.';
  const from = yield* choice({ name: 'from', label: 'From', claim: CLAIM, of: 'piece', values, outside });
  const column = columns[values.indexOf(from)];
  return { column, parts: yield* movingGroupFields(sight, column.stack, column.reach.get(to) as number) };
}

/** Asks the same fields again, as `second-NAME`. */
function* asSecond<Result>(fields: Fields<Result>): Fields<Result> {
  let step = fields.next();
  while (!step.done) {
    const { name, label } = step.value;
    step = fields.next(yield { ...step.value, name: `second-${name}`, label: `${label} (second group)` });
  }
  return step.value;
}

const convergeForm: Form<null, MoveData> = {
  type: 'converge',
  label: 'Move from two territories',
  claim: CLAIM,
  *fields(own) {
    const sight = Converging.imagine(own, own.seat);
    const columns = columnsOf(sight);
    const unreached = illegal(CLAIM, 'Forces from two other territories cannot both move there at their usual range.');
    const check = (at: PieceId): Refusal | undefined =>
      convergingOn(sight, columns, at).length > 0 ? undefined : unreached;
    const to = yield* choice({ name: 'to', label: 'To', claim: CLAIM, of: 'piece', values: placesOf(sight), check });
    const able = convergingOn(sight, columns, to);
    const first = yield* columnFields(sight, able, to);
    const second = yield* asSecond(columnFields(sight, partnersOf(first.column, able), to));
    const distance = Math.max(...[first, second].map(({ column }) => column.reach.get(to) as number));
    return { seat: sight.seat, to, parts: [...first.parts, ...second.parts], distance };
  },
};

/** @rule skills.planetologist.standing */
function finish(game: Game, _move: MoveData, made: boolean): Next {
  Converging.clear(game);
  if (made) spendMove(game.within(Mover));
  return done();
}

/** Both groups travel as one move, so whatever reacts to an arrival does so once. */
const Convergence: FrameDef<MoveData> = defineFrame({
  kind: 'converge',
  schema: z.strictObject({
    seat: seatSchema,
    to: pieceSchema,
    parts: z.array(detachmentSchema).min(2),
    distance: countSchema,
  }),
  loadProblem: (game, { seat }) => (game.find(Mover)?.seat === seat ? undefined : 'it is not the turn of its seat'),
  steps: {
    move(game: Game, move: MoveData): Next<'finish'> {
      Converging.set(game, move.seat);
      game.tell(move.seat, tradeEvents.converged());
      game.call(DeclaredMove, { ...move, parts: move.parts.map((part) => ({ ...part })) });
      return 'finish';
    },
    finish: after(DeclaredMove, finish),
  },
});

const convergeOffer: Part = defineOffer({
  form: convergeForm,
  timing: 'timely',
  during: [Mover],
  /** @rule skills.planetologist.standing */
  params(game, seat) {
    const mover = game.top(Mover);
    return openIf(mover?.seat === seat && mover.moves > 0 && hasStanding(game, seat, 'planetologist'));
  },
  run: (game, _seat, move) => game.push(Convergence, move),
});

export const planetologist: Part[] = [Converging, oneFurther, Convergence, convergeOffer];
