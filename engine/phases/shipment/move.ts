import * as z from 'zod';
import {
  areStillThere,
  arrive,
  countSchema,
  detachmentSchema,
  entryRefusal,
  fieldedStacks,
  pieceSchema,
  placesOf,
  stackAt,
  territoryOf,
  totalOf,
  type Detachment,
  type Entrance,
  type PieceId,
  type Stack,
} from '../../board/index.ts';
import {
  afterCheckpoint,
  choice,
  defineCheckpoint,
  defineConstraint,
  defineFrame,
  defineTrigger,
  done,
  endScope,
  illegal,
  seatSchema,
  withDenial,
  type Checkpoint,
  type Constraint,
  type Fields,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Refusal,
  type Scene,
  type Seat,
  type Sight,
  type Trigger,
} from '../../kernel/index.ts';
import { movingGroupFields, stuckRefusal } from '../movement/group.ts';
import { rangeOf, reachOf } from '../movement/range.ts';
import { shipmentEvents } from './events.ts';

export { MovingGroupBar } from '../movement/group.ts';
export * from '../movement/range.ts';

export interface MoveData {
  seat: Seat;
  to: PieceId;
  parts: Detachment[];
  distance: number;
}

/** Why a move may not go from one piece to another. */
export const MoveBar: Constraint<{ seat: Seat; from: PieceId; to: PieceId }> = defineConstraint('shipment', 'MoveBar');
/** Fires as a move is announced. The move is checked again after whatever this sets off. */
export const AfterMoveDeclared: Trigger<MoveData> = defineTrigger('shipment', 'AfterMoveDeclared');
/** Fires once the group has been set down, before any frame that its arrival set off has run. */
export const AfterMove: Trigger<MoveData> = defineTrigger('shipment', 'AfterMove');
/** The powers that a move relies on. If one is cancelled, its player chooses again. */
export const MovePowers: Checkpoint<MoveData> = defineCheckpoint('shipment', 'MovePowers');

/** The moving group, as a stack where it sets out. */
export function marchers(scene: Scene, { seat, parts }: MoveData): Stack | undefined {
  const stack = stackAt(scene, seat, parts[0].at);
  return stack && { ...stack, ...totalOf(parts) };
}

/** Whether a move would be out of range, were a power cancelled. */
export function reliesOn(scene: Scene, move: MoveData, power: { id: string }): boolean {
  const group = marchers(scene, move);
  return group !== undefined && move.distance > rangeOf(withDenial(scene, power), group).territories;
}

function entranceFor({ seat, advisors }: Stack, to: PieceId): Entrance {
  return { seat, to, cause: 'move', advisors };
}

export function arrivalRefusal(scene: Scene, stack: Stack, to: PieceId): Refusal | undefined {
  return entryRefusal(scene, entranceFor(stack, to)) ?? MoveBar.check(scene, { seat: stack.seat, from: stack.at, to });
}

/**
 * @rule movement.group
 * @rule movement.reposition
 */
function* destinationField(sight: Sight, stack: Stack): Fields<{ to: PieceId; distance: number }> {
  const reach = reachOf(sight, stack);
  const { territories, claim } = rangeOf(sight, stack);
  const tooFar = illegal(
    claim,
    `No open route leads there within ${territories === 1 ? '1 territory' : `${territories} territories`}.`,
  );
  const to = yield* choice({
    name: 'to',
    label: 'To',
    claim: 'movement.group',
    of: 'piece',
    values: placesOf(sight),
    check(at) {
      if (at === stack.at) return illegal('movement.group', 'The group is there already.');
      return arrivalRefusal(sight, stack, at) ?? (reach.has(at) ? undefined : tooFar);
    },
  });
  return { to, distance: reach.get(to) as number };
}

/** @rule movement.group */
function* sourceField(sight: Sight, stuck: (stack: Stack) => Refusal | undefined): Fields<Stack> {
  const stacks = fieldedStacks(sight, sight.seat);
  const stackIn = (place: PieceId): Stack => stacks.find(({ at }) => at === place) as Stack;
  const from = yield* choice({
    name: 'from',
    label: 'From',
    claim: 'movement.group',
    of: 'piece',
    values: stacks.map(({ at }) => at),
    outside: 'A move starts where its player has forces.',
    check: (at) => stuck(stackIn(at)),
  });
  return stackIn(from);
}

export const moveForm: Form<null, MoveData> = {
  type: 'move',
  label: 'Move',
  claim: 'shipment.sequence',
  *fields(sight) {
    const stack = yield* sourceField(sight, (each) => stuckRefusal(sight, each));
    // A starred force that may not move lends the group no range.
    const grounded = stack.elite > 0 && stuckRefusal(sight, { ...stack, normal: 0 });
    const destination = yield* destinationField(sight, grounded ? { ...stack, elite: 0 } : stack);
    return { seat: sight.seat, ...destination, parts: yield* movingGroupFields(sight, stack, destination.distance) };
  },
};

/** One piece for each territory that a group sets out from. */
function originsOf(parts: readonly Detachment[]): PieceId[] {
  const places = parts.map(({ at }) => at);
  return places.filter((at, index) => places.findIndex((each) => territoryOf(each) === territoryOf(at)) === index);
}

/** @rule karama.retake */
function withdraw(game: Game, seat: Seat): Next<never, boolean> {
  game.tell(seat, shipmentEvents.moveWithdrawn());
  return done(false);
}

function moveOrWithdraw(game: Game, move: MoveData, stood: boolean): Next<never, boolean> {
  const { seat, to, parts } = move;
  // A card played in its window may have changed the board.
  const stack = marchers(game, move);
  if (!stood || !stack || !areStillThere(game, seat, parts) || arrivalRefusal(game, stack, to))
    return withdraw(game, seat);

  game.tell(
    seat,
    shipmentEvents.moved({ seat, group: totalOf(parts), from: originsOf(parts), to }, rangeOf(game, stack).claim),
  );
  arrive(game, entranceFor(stack, to), parts);
  AfterMove.fire(game, move);
  endScope(game, 'move');
  return done(true);
}

/** A declared move. Its result: whether it was made. */
export const DeclaredMove: FrameDef<MoveData, boolean> = defineFrame({
  kind: 'move',
  schema: z.strictObject({
    seat: seatSchema,
    to: pieceSchema,
    parts: z.array(detachmentSchema).min(1),
    distance: countSchema,
  }),
  show: (_game, move) => move,
  steps: {
    declare(game: Game, move: MoveData): 'powers' {
      AfterMoveDeclared.fire(game, move);
      return 'powers';
    },
    powers(game: Game, move: MoveData): 'move' {
      MovePowers.consult(game, move);
      return 'move';
    },
    move: afterCheckpoint(moveOrWithdraw),
  },
});
