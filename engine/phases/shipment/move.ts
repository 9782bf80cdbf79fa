import * as z from 'zod';
import {
  areStillThere,
  arrive,
  countSchema,
  departureRefusal,
  describeGroup,
  detachmentSchema,
  distancesFrom,
  entryRefusal,
  factionOf,
  fieldedStacks,
  gatherFields,
  isActive,
  isFullFor,
  occupiesCity,
  pieceSchema,
  placesOf,
  stackAt,
  strongholdsInPlay,
  territoryOf,
  totalOf,
  type Detachment,
  type Entrance,
  type Group,
  type PieceId,
  type Stack,
  type TerritoryId,
} from '../../board/index.ts';
import {
  afterCheckpoint,
  choice,
  defineCheckpoint,
  defineConstraint,
  defineFrame,
  defineModifier,
  defineTrigger,
  done,
  expire,
  illegal,
  seatSchema,
  withDenial,
  type Checkpoint,
  type Constraint,
  type Fields,
  type Form,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Scene,
  type Seat,
  type Refusal,
  type Sight,
  type Trigger,
} from '../../kernel/index.ts';

export interface Range {
  territories: number;
  /** The rule that gives it. */
  claim: string;
}

export interface MoveData {
  seat: Seat;
  to: PieceId;
  parts: Detachment[];
  distance: number;
}

/** The range of a stack without ornithopters. */
export const FootRange: Modifier<Stack, Range> = defineModifier('foot-range');
/** The range of any stack, once ornithopters have been counted. */
export const MoveRange: Modifier<Stack, Range> = defineModifier('move-range', ['fixed', 'bonus']);
/** Why some forces may not leave a territory. Any group within one that passes must pass too. */
export const MovingGroupBar: Constraint<{ seat: Seat; land: TerritoryId; group: Group }> =
  defineConstraint('moving-group');
/** Why a move may not go from one piece to another. */
export const MoveBar: Constraint<{ seat: Seat; from: PieceId; to: PieceId }> = defineConstraint('move');
/** Fires as a move is announced. The move is checked again after whatever this sets off. */
export const MoveDeclared: Trigger<MoveData> = defineTrigger('move-declared');
/** Fires once the group has been set down, before anything reacts to its arrival. */
export const Moved: Trigger<MoveData> = defineTrigger('moved');
/** The powers that a move relies on. If one is cancelled, its player chooses again. */
export const MovePowers: Checkpoint<MoveData> = defineCheckpoint('move-powers');

/**
 * Judged as the move begins, so a force shipped into a city a moment ago counts.
 * @rule movement.ornithopters
 * @rule movement.fresh-ornithopters
 * @rule bg.advisor-no-equipment
 */
export function hasOrnithopters(scene: Scene, stack: Stack): boolean {
  return isActive(stack) && occupiesCity(scene, stack.seat);
}

/**
 * @rule movement.range
 * @rule movement.ornithopters
 */
function unaidedRange(scene: Scene, stack: Stack): Range {
  if (hasOrnithopters(scene, stack)) return { territories: 3, claim: 'movement.ornithopters' };
  return FootRange.apply(scene, stack, { territories: 1, claim: 'movement.range' });
}

export function rangeOf(scene: Scene, stack: Stack): Range {
  return MoveRange.apply(scene, stack, unaidedRange(scene, stack));
}

/** The moving group, as a stack where it sets out. */
function marchers(scene: Scene, { seat, parts }: MoveData): Stack | undefined {
  const stack = stackAt(scene, seat, parts[0].at);
  return stack && { ...stack, ...totalOf(parts) };
}

/** Whether a move would be out of range, were a power cancelled. */
export function reliesOn(scene: Scene, move: MoveData, power: { id: string }): boolean {
  const group = marchers(scene, move);
  return group !== undefined && move.distance > rangeOf(withDenial(scene, power), group).territories;
}

/** How far away each piece is that a stack could reach, whether or not it may stop there. */
export function reachOf(scene: Scene, stack: Stack): Map<PieceId, number> {
  const closed = isActive(stack) ? strongholdsInPlay(scene).filter((land) => isFullFor(scene, stack.seat, land)) : [];
  return distancesFrom(scene, stack.at, rangeOf(scene, stack).territories, closed);
}

function entranceFor({ seat, advisors }: Stack, to: PieceId): Entrance {
  return { seat, to, cause: 'move', advisors };
}

function arrivalRefusal(scene: Scene, stack: Stack, to: PieceId): Refusal | undefined {
  return entryRefusal(scene, entranceFor(stack, to)) ?? MoveBar.check(scene, { seat: stack.seat, from: stack.at, to });
}

/** @rule movement.reposition */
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

/** Why not even one force of a stack may move. */
function stuckRefusal(scene: Scene, stack: Stack): Refusal | undefined {
  const { seat, at, normal, elite } = stack;
  const bar = (group: Group): Refusal | undefined =>
    MovingGroupBar.check(scene, { seat, land: territoryOf(at), group });
  const refusals = [
    ...(normal > 0 ? [bar({ normal: 1, elite: 0 })] : []),
    ...(elite > 0 ? [bar({ normal: 0, elite: 1 })] : []),
  ];
  return departureRefusal(scene, stack) ?? (refusals.includes(undefined) ? undefined : refusals[0]);
}

/** Passes a group's fields on, but refuses one that leaves every starred force of its first stack behind. */
function* ledByElite(fields: Fields<Detachment[]>, refusal: Refusal): Fields<Detachment[]> {
  let step = fields.next();
  while (!step.done) {
    const field = step.value;
    step = fields.next(
      yield field.kind === 'number' && field.name === 'elite'
        ? { ...field, fallback: 1, check: (count: number) => (count === 0 ? refusal : field.check?.(count)) }
        : field,
    );
  }
  return step.value;
}

/** @rule ixians.movement */
function groupField(sight: Sight, stack: Stack, distance: number): Fields<Detachment[]> {
  const { seat, at } = stack;
  const check = (group: Group): Refusal | undefined =>
    MovingGroupBar.check(sight, { seat, land: territoryOf(at), group });
  const fields = gatherFields(sight, stack, { claim: 'movement.group', check });
  if (stack.elite === 0 || distance <= rangeOf(sight, { ...stack, elite: 0 }).territories) return fields;
  const message = `Only a group with ${factionOf(sight, seat).elite?.name} can go that far.`;
  return ledByElite(fields, illegal(rangeOf(sight, stack).claim, message));
}

export const moveForm: Form<null, MoveData> = {
  type: 'move',
  label: 'Move',
  claim: 'shipment.sequence',
  /** @rule movement.group */
  *fields(sight) {
    const stacks = fieldedStacks(sight, sight.seat);
    const from = yield* choice({
      name: 'from',
      label: 'From',
      claim: 'movement.group',
      of: 'piece',
      values: stacks.map(({ at }) => at),
      outside: 'A move starts where its player has forces.',
      check: (at) => stuckRefusal(sight, stacks.find((each) => each.at === at) as Stack),
    });
    const stack = stacks.find(({ at }) => at === from) as Stack;
    // A starred force that may not move lends the group no range.
    const grounded = stack.elite > 0 && stuckRefusal(sight, { ...stack, normal: 0 });
    const destination = yield* destinationField(sight, grounded ? { ...stack, elite: 0 } : stack);
    return { seat: sight.seat, ...destination, parts: yield* groupField(sight, stack, destination.distance) };
  },
};

/** @rule karama.retake */
function moveOrWithdraw(game: Game, move: MoveData, stood: boolean): Next {
  const { seat, to, parts } = move;
  // A card played in its window may have changed the board.
  const stack = marchers(game, move);
  if (!stood || !stack || !areStillThere(game, seat, parts) || arrivalRefusal(game, stack, to)) {
    game.say(seat, 'karama.retake', 'may choose a move again.');
    return done(false);
  }

  const group = describeGroup(game, seat, totalOf(parts));
  game.say(seat, rangeOf(game, stack).claim, `moved ${group} from ${game.name(stack.at)} to ${game.name(to)}.`);
  arrive(game, entranceFor(stack, to), parts);
  Moved.fire(game, move);
  expire(game, 'move');
  return done(true);
}

/** A declared move. Its result: whether it was made. */
export const Move: FrameDef<MoveData, boolean> = defineFrame<MoveData, boolean>({
  kind: 'move',
  schema: z.strictObject({
    seat: seatSchema,
    to: pieceSchema,
    parts: z.array(detachmentSchema).min(1),
    distance: countSchema,
  }),
  show: (_game, move) => move,
  steps: {
    declare(game: Game, move: MoveData): Next {
      MoveDeclared.fire(game, move);
      return 'powers';
    },
    powers(game: Game, move: MoveData): Next {
      MovePowers.consult(game, move);
      return 'move';
    },
    move: afterCheckpoint(moveOrWithdraw),
  },
});
