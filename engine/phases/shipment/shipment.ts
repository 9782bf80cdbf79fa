import * as z from 'zod';
import {
  areStillThere,
  arrive,
  countSchema,
  detachmentSchema,
  entryRefusal,
  EscrowOwed,
  escrowSpice,
  groupSchema,
  holdsAlly,
  lift,
  payWithAid,
  pieceSchema,
  releaseSpice,
  RESERVES,
  returnToReserves,
  sizeOf,
  sum,
  territoryOf,
  totalOf,
  type TerritoryId,
} from '../../board/index.ts';
import {
  afterCheckpoint,
  defineCheckpoint,
  defineEffect,
  defineFrame,
  defineTrigger,
  done,
  seatSchema,
  type Checkpoint,
  type EffectDef,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Scene,
  type Shows,
  type Trigger,
} from '../../kernel/index.ts';
import { shipmentEvents } from './events.ts';
import type { Shipping } from './ship-form.ts';
import { entranceOf, fareFor, type Fare } from './terms.ts';

export interface ShipmentData extends Shipping, Fare {
  /** Set by a pack that prevents the shipment, which is then spent with nothing paid or moved. */
  stopped: boolean;
}

type ShipmentShown = Pick<ShipmentData, 'seat' | 'from' | 'to' | 'group' | 'cost'>;

export const AfterShipmentDeclared: Trigger<ShipmentData> = defineTrigger('shipment', 'AfterShipmentDeclared');
/** The powers that a shipment relies on. If one is cancelled, its player chooses again. */
export const ShipmentPowers: Checkpoint<ShipmentData> = defineCheckpoint('shipment', 'ShipmentPowers');
/** Fires once a fare has left its payer, before any power collects it from the bank. */
export const AfterFarePaid: Trigger<ShipmentData> = defineTrigger('shipment', 'AfterFarePaid');
export const FarePowers: Checkpoint<ShipmentData> = defineCheckpoint('shipment', 'FarePowers');

/** Fires when a shipment has been paid for, just before it lands. */
export const BeforeLanding: Trigger<ShipmentData> = defineTrigger('shipment', 'BeforeLanding');

/** The territory, held by its ally, to which a seat has shipped in this turn. */
export const ShippedToAlly: EffectDef<TerritoryId> = defineEffect('shipped-to', 'mover');

export function newShipment(scene: Scene, shipping: Shipping): ShipmentData {
  const { seat, from, to, group, parts, aid } = shipping;
  return { seat, from, to, group, parts, aid, ...fareFor(scene, shipping, sizeOf(group)), stopped: false };
}

/** A card played in one of its windows may have changed the board. */
function canStillGo(game: Game, shipment: ShipmentData): boolean {
  const { seat, to, parts, aid } = shipment;
  const open = to === RESERVES || !entryRefusal(game, entranceOf(game, shipment));
  return open && areStillThere(game, seat, parts) && aid <= game.own(seat).aid;
}

function declare(game: Game, shipment: ShipmentData): 'powers' {
  escrowSpice(game, shipment.seat, shipment.cost - shipment.aid);
  AfterShipmentDeclared.fire(game, shipment);
  return 'powers';
}

/**
 * @rule karama.retake
 * @rule q.karama-unaffordable
 */
function withdraw(game: Game, { seat }: ShipmentData): Next<never, boolean> {
  game.tell(seat, shipmentEvents.shipmentWithdrawn());
  return done(false);
}

function payOrWithdraw(game: Game, shipment: ShipmentData, stood: boolean): Next<never, boolean> {
  const { seat, group, from, to, cost, aid, claim } = shipment;
  releaseSpice(game, seat, cost - aid);
  if (shipment.stopped) return done(true);
  if (!stood || !canStillGo(game, shipment)) return withdraw(game, shipment);
  game.tell(seat, shipmentEvents.shipped({ seat, group, from, to, cost }, claim));
  payWithAid(game, seat, cost, aid);
  if (cost > 0) game.push(Receipt, { ...shipment });
  BeforeLanding.fire(game, shipment);
  if (shipment.parts.length > 0) land(game, shipment);
  return done(true);
}

function land(game: Game, shipment: ShipmentData): void {
  const { seat, to, parts } = shipment;
  if (to === RESERVES) return returnToReserves(game, seat, lift(game, seat, parts));
  if (holdsAlly(game, seat, territoryOf(to))) ShippedToAlly.set(game, seat, territoryOf(to));
  arrive(game, entranceOf(game, shipment), parts);
}

const endSchema = z.union([z.literal(RESERVES), pieceSchema]);

export const shipmentSchema: z.ZodType<ShipmentData> = z.strictObject({
  seat: seatSchema,
  from: endSchema,
  to: endSchema,
  group: groupSchema,
  parts: z.array(detachmentSchema),
  aid: countSchema,
  cost: countSchema,
  claim: z.string(),
  cause: z.enum(['guild-rate', 'lent-token']).optional(),
  bankKeeps: z.boolean(),
  stopped: z.boolean(),
});

/** A fare on its way to whoever collects it. */
export const Receipt: FrameDef<ShipmentData> = defineFrame({
  kind: 'fare-receipt',
  schema: shipmentSchema,
  steps: {
    paid(game: Game, shipment: ShipmentData): 'collect' {
      AfterFarePaid.fire(game, shipment);
      return 'collect';
    },
    collect(game: Game, shipment: ShipmentData): Next {
      FarePowers.open(game, shipment);
      return done();
    },
  },
});

/** A declared shipment. Its result: whether it used up its player's shipment for the turn. */
export const Shipment: FrameDef<ShipmentData, boolean, 'powers' | 'pay'> & Shows<ShipmentShown> = defineFrame({
  kind: 'shipment',
  schema: shipmentSchema,
  show: (_game, { seat, from, to, group, cost }) => ({ seat, from, to, group, cost }),
  loadProblem: (_game, { group, parts, cost, aid }) =>
    aid <= cost && parts.every((part) => sizeOf(part) > 0) && sizeOf(group) === sizeOf(totalOf(parts))
      ? undefined
      : 'its figures do not add up',
  steps: {
    declare,
    powers(game: Game, shipment: ShipmentData): 'pay' {
      if (!shipment.stopped) ShipmentPowers.consult(game, shipment);
      return 'pay';
    },
    pay: afterCheckpoint(payOrWithdraw),
  },
});

export const fareEscrow: Part = EscrowOwed.on(
  (game, seat, owed) =>
    owed +
    sum(
      game
        .all(Shipment, 'powers', 'pay')
        .map((shipment) => (shipment.seat === seat ? shipment.cost - shipment.aid : 0)),
    ),
);
