import * as z from 'zod';
import {
  addGroup,
  areOnBoard,
  arrive,
  contains,
  countSchema,
  describeGroup,
  detachmentSchema,
  EscrowOwed,
  escrowSpice,
  groupSchema,
  lift,
  payWithAid,
  pieceSchema,
  releaseSpice,
  sizeOf,
  sum,
  territoryOf,
} from '../../board/index.ts';
import {
  afterCheckpoint,
  defineCheckpoint,
  defineFrame,
  defineTrigger,
  done,
  seatSchema,
  setEffect,
  type Checkpoint,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Scene,
  type Trigger,
} from '../../kernel/index.ts';
import type { Shipping } from './ship-form.ts';
import { entranceOf, fareFor, RESERVES, type Fare } from './terms.ts';

export interface ShipmentData extends Shipping, Fare {
  /** Set by a pack that prevents the shipment, which is then spent with nothing paid or moved. */
  stopped: boolean;
}

export const ShipmentDeclared: Trigger<ShipmentData> = defineTrigger('shipment-declared');
/** The powers that a shipment relies on. If one is cancelled, its player chooses again. */
export const ShipmentPowers: Checkpoint<ShipmentData> = defineCheckpoint('shipment-powers');
export const ShipmentPaid: Checkpoint<ShipmentData> = defineCheckpoint('shipment-paid');

export function newShipment(scene: Scene, shipping: Shipping): ShipmentData {
  return { ...shipping, ...fareFor(scene, shipping, sizeOf(shipping.group)), stopped: false };
}

export function describeShipment(
  scene: Scene,
  { seat, group, from, to }: Pick<Shipping, 'seat' | 'group' | 'from' | 'to'>,
): string {
  const source = from === RESERVES ? '' : ` from ${scene.rules.name(from)}`;
  return `${describeGroup(scene, seat, group)}${source} to ${to === RESERVES ? 'reserves' : scene.rules.name(to)}`;
}

function declare(game: Game, shipment: ShipmentData): Next {
  escrowSpice(game, shipment.seat, shipment.cost - shipment.aid);
  ShipmentDeclared.fire(game, shipment);
  return 'powers';
}

/**
 * @rule karama.retake
 * @rule q.karama-unaffordable
 */
function payOrWithdraw(game: Game, shipment: ShipmentData, stood: boolean): Next {
  const { seat, cost, aid, claim } = shipment;
  releaseSpice(game, seat, cost - aid);
  if (shipment.stopped) return done(true);
  if (!stood) {
    game.say(seat, 'karama.retake', 'may choose a shipment again.');
    return done(false);
  }
  game.say(
    seat,
    claim,
    `shipped ${describeShipment(game, shipment)}, ${cost > 0 ? `for ${cost} spice` : 'for nothing'}.`,
  );
  payWithAid(game, seat, cost, aid);
  ShipmentPaid.open(game, shipment);
  return 'land';
}

/** @rule bg.ship-fighters */
function land(game: Game, shipment: ShipmentData): Next {
  const { seat, from, to, parts, group } = shipment;
  if (to === RESERVES) {
    addGroup(game.table.players[seat].reserves, lift(game, seat, parts));
    return done(true);
  }
  setEffect(game, 'shipped-to', seat, 'mover', territoryOf(to));
  arrive(game, entranceOf(game, shipment), from === RESERVES ? group : parts);
  return done(true);
}

const endSchema = z.union([z.literal(RESERVES), pieceSchema]);

/** A declared shipment. Its result: whether it used up its player's shipment for the turn. */
export const Shipment: FrameDef<ShipmentData, boolean> = defineFrame<ShipmentData, boolean>({
  kind: 'shipment',
  schema: z.strictObject({
    seat: seatSchema,
    from: endSchema,
    to: endSchema,
    group: groupSchema,
    parts: z.array(detachmentSchema),
    aid: countSchema,
    cost: countSchema,
    claim: z.string(),
    bankKeeps: z.boolean(),
    stopped: z.boolean(),
  }),
  show: (_game, { seat, from, to, group, cost }) => ({ seat, from, to, group, cost }),
  misfit(game, { seat, from, group, parts, cost, aid }, step) {
    const own = game.own(seat);
    if (step !== 'land' && aid > Math.min(cost, own.aid)) return "its ally's share has not been set aside";
    const there =
      from === RESERVES ? contains(game.table.players[seat].reserves, group) : areOnBoard(game, seat, parts);
    return there ? undefined : 'its forces are not there';
  },
  steps: {
    declare,
    powers(game: Game, shipment: ShipmentData): Next {
      if (!shipment.stopped) ShipmentPowers.consult(game, shipment);
      return 'pay';
    },
    pay: afterCheckpoint(payOrWithdraw),
    land,
  },
});

export const fareEscrow: Part = EscrowOwed.on(
  (game, seat, owed) =>
    owed +
    sum(
      game
        .all(Shipment, 'powers', 'pay')
        .map(({ cost, aid, ...shipment }) => (shipment.seat === seat ? cost - aid : 0)),
    ),
);
