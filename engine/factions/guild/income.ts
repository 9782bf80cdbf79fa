import { allyOf, feeSchema, receiveIncome, type Fee } from '../../board/index.ts';
import { definePower, denyPower, type Part, type Power, type Scene } from '../../kernel/index.ts';
import { FarePowers, type ShipmentData } from '../../phases/index.ts';
import { guildEvents } from './events.ts';
import { GUILD } from './sheet.ts';

const income: Power<Fee> = definePower({
  id: 'guild.income',
  schema: feeSchema,
  show: ({ spice }) => spice,
  /** @rule guild.income */
  resolve(game, { data }) {
    game.tell(GUILD, guildEvents.incomeReceived({ spice: data.spice }));
    receiveIncome(game, { seat: GUILD, cause: 'shipment', ...data });
  },
  /** @rule karama.guild-income */
  deny: (game, use) => denyPower(game, use, guildEvents.incomeDenied({ spice: use.data.spice })),
});

/** @rule guild.own-share */
function feeFor(scene: Scene, { seat, cost, aid }: ShipmentData): number {
  return allyOf(scene, seat) === GUILD ? cost - aid : cost;
}

/**
 * @rule guild.income
 * @rule q.guild-ally-share
 * @rule q.homeworld-payment
 */
const collect: Part = FarePowers.on((scene, shipment) => {
  const fee = shipment.seat === GUILD || shipment.bankKeeps ? 0 : feeFor(scene, shipment);
  return fee > 0
    ? income.use(GUILD, `collect ${fee} spice for that shipment`, { payer: shipment.seat, spice: fee })
    : undefined;
});

export const shippingIncome: Part[] = [income, collect];
