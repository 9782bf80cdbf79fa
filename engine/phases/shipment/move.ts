import * as z from 'zod';
import {
  areStillThere,
  arrive,
  countSchema,
  describeGroup,
  detachmentSchema,
  distancesFrom,
  entryRefusal,
  fieldedStacks,
  gatherFields,
  isActive,
  isFullFor,
  occupiesCity,
  pieceSchema,
  placesOf,
  stackAt,
  stormRefusal,
  strongholdsInPlay,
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
  defineFrame,
  defineModifier,
  done,
  expire,
  illegal,
  seatSchema,
  type Checkpoint,
  type Fields,
  type Form,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Scene,
  type Seat,
  type Sight,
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
export function rangeOf(scene: Scene, stack: Stack): Range {
  if (hasOrnithopters(scene, stack)) return { territories: 3, claim: 'movement.ornithopters' };
  return FootRange.apply(scene, stack, { territories: 1, claim: 'movement.range' });
}

/** How far away each piece is that a stack could reach, whether or not it may stop there. */
export function reachOf(scene: Scene, stack: Stack): Map<PieceId, number> {
  const closed = isActive(stack) ? strongholdsInPlay(scene).filter((land) => isFullFor(scene, stack.seat, land)) : [];
  return distancesFrom(scene, stack.at, rangeOf(scene, stack).territories, closed);
}

function entranceFor({ seat, advisors }: Stack, to: PieceId): Entrance {
  return { seat, to, cause: 'move', advisors };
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
      return entryRefusal(sight, entranceFor(stack, at)) ?? (reach.has(at) ? undefined : tooFar);
    },
  });
  return { to, distance: reach.get(to) as number };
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
      check: (at) => stormRefusal(sight, at),
    });
    const stack = stacks.find(({ at }) => at === from) as Stack;
    const destination = yield* destinationField(sight, stack);
    return { seat: sight.seat, ...destination, parts: yield* gatherFields(sight, stack, { claim: 'movement.group' }) };
  },
};

/** @rule karama.retake */
function moveOrWithdraw(game: Game, { seat, to, parts }: MoveData, stood: boolean): Next {
  // A card played in its window may have changed the board.
  const stack = stackAt(game, seat, parts[0].at);
  if (!stood || !stack || !areStillThere(game, seat, parts) || entryRefusal(game, entranceFor(stack, to))) {
    game.say(seat, 'karama.retake', 'may choose a move again.');
    return done(false);
  }

  const group = describeGroup(game, seat, totalOf(parts));
  game.say(seat, rangeOf(game, stack).claim, `moved ${group} from ${game.name(stack.at)} to ${game.name(to)}.`);
  arrive(game, entranceFor(stack, to), parts);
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
      MovePowers.consult(game, move);
      return 'move';
    },
    move: afterCheckpoint(moveOrWithdraw),
  },
});
