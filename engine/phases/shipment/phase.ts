import * as z from 'zod';
import { distinct, stormOrder } from '../../board/index.ts';
import {
  defineCheckpoint,
  defineFrame,
  defineModifier,
  defineTrigger,
  done,
  seatSchema,
  type Checkpoint,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Seat,
  type Shows,
  type Trigger,
} from '../../kernel/index.ts';
import { HasMoved, Mover } from './mover.ts';

export interface MovementData {
  /** The seats still to have their turn. */
  queue: Seat[];
}

export const MovementPhasePowers: Checkpoint<void> = defineCheckpoint('shipment', 'MovementPhasePowers');
export const BeforeFirstMover: Trigger<void> = defineTrigger('shipment', 'BeforeFirstMover');
/** Fires before each turn, for packs that reorder the queue. */
export const BeforeMover = defineTrigger<MovementData>('shipment', 'BeforeMover').inStages('power', 'card');
/** The last word on the order of the seats still to go. It is applied before `BeforeMover`, and again after it. */
export const MoverOrder: Modifier<void, Seat[]> = defineModifier('shipment', 'MoverOrder');

/**
 * @rule shipment.sequence
 * @rule cancel.ecaz-successor
 * @rule cancel.movement-opening
 * @rule cancel.no-synthetic-arrival
 */
function queueInStormOrder(game: Game, movement: MovementData): Next<'next'> {
  movement.queue = stormOrder(game);
  MovementPhasePowers.open(game);
  BeforeFirstMover.fire(game);
  return 'next';
}

/** @rule cancel.malformed-save */
function loadProblem(game: Game, { queue }: MovementData): string | undefined {
  const moving = game.find(Mover)?.seat;
  const seats = [...queue, ...game.rules.seats.filter((seat) => seat === moving || HasMoved.has(game, seat))];
  const fits = seats.length === game.rules.seats.length && distinct(seats).length === seats.length;
  return fits ? undefined : 'each seat must have exactly one turn';
}

export const ShipmentPhase: FrameDef<MovementData> & Shows<MovementData> = defineFrame({
  kind: 'movement',
  schema: z.strictObject({ queue: z.array(seatSchema) }),
  show: (_game, movement) => movement,
  loadProblem,
  steps: {
    open: queueInStormOrder,
    next(game: Game, movement: MovementData): Next<'take'> {
      // A seat that put off its turn is neither in the queue nor done.
      const due = game.rules.seats.filter((seat) => !HasMoved.has(game, seat));
      movement.queue = distinct([...movement.queue, ...due]);
      if (movement.queue.length === 0) return done();
      movement.queue = MoverOrder.apply(game, undefined, movement.queue);
      BeforeMover.fire(game, movement);
      return 'take';
    },
    take(game: Game, movement: MovementData): Next<'next'> {
      const [seat, ...rest] = MoverOrder.apply(game, undefined, movement.queue);
      movement.queue = rest;
      game.push(Mover, { seat, mayShip: true, moves: 1 });
      return 'next';
    },
  },
});
