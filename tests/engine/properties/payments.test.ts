import fc from 'fast-check';
import { expect, test } from 'vitest';
import { view } from '../../../engine/index.ts';
import { SEED, stateAfter } from './staged.ts';

const FACTIONS = ['guild', 'emperor', 'fremen', 'atreides', 'harkonnen'];
const PURSE = 40;
const DESTINATIONS = [
  { to: 'sietch-tabr', perForce: 1, nearFremen: true },
  { to: 'the-great-flat', perForce: 2, nearFremen: true },
  { to: 'tueks-sietch', perForce: 1, nearFremen: false },
  { to: 'pasty-mesa:7', perForce: 2, nearFremen: false },
];

/** Three or four factions in any order. The first pays, perhaps with the second as its ally; the third is a rival. */
const tables = fc
  .record({
    mode: fc.constantFrom('basic', 'advanced'),
    seats: fc.shuffledSubarray(FACTIONS, { minLength: 3, maxLength: 4 }),
    allied: fc.constantFrom(true, true, false),
    pledge: fc.integer({ min: 0, max: 12 }),
    share: fc.nat(),
  })
  .map(({ allied, pledge, ...table }) => {
    const [payer, second, rival] = table.seats;
    return { ...table, payer, rival, ally: allied ? second : undefined, pledge: allied ? pledge : 0 };
  });

function positionOf({ seats, payer, ally, rival }, phase) {
  const position = { seats, phase, ...Object.fromEntries(seats.map((seat) => [seat, { spice: PURSE }])) };
  position[payer].ally = ally;
  position[rival].hand = ['karama'];
  return position;
}

function pledgeSteps({ ally, pledge }) {
  return pledge > 0 ? [{ [ally]: { aid: pledge } }] : [];
}

/** Some part of a price, within what the ally set aside. */
function aidTowards({ pledge, share }, price) {
  return share % (Math.min(pledge, price) + 1);
}

function gains(state, { seats }) {
  return Object.fromEntries(seats.map((seat) => [seat, view(state, seat).own.spice - PURSE]));
}

/** What each seat should have gained, once `collector` has received `income` and the bank the rest. */
function expectedGains({ seats, payer, ally }, { price, aid, collector, income }) {
  const spent = (seat) => (seat === payer ? price - aid : seat === ally ? aid : 0);
  return Object.fromEntries(seats.map((seat) => [seat, (seat === collector ? income : 0) - spent(seat)]));
}

const shipments = fc
  .record({
    table: tables,
    destination: fc.constantFrom(...DESTINATIONS),
    forces: fc.integer({ min: 1, max: 15 }),
    karama: fc.constantFrom(null, null, 'rate', 'cancel-income'),
  })
  .filter(({ table, destination }) => table.payer !== 'fremen' || destination.nearFremen || table.ally === 'guild');

function fareOf({ table: { payer, ally }, destination, forces, karama }) {
  if (payer === 'fremen' && destination.nearFremen) return 0;
  const full = forces * destination.perForce;
  const halved = payer === 'guild' || ally === 'guild' || karama === 'rate';
  return halved ? (full + (full % 2)) / 2 : full;
}

test(
  'a fare is halved once and rounded up, and goes to the Guild or the bank',
  {
    timeout: 60_000,
    meta: {
      claims: [
        'shipment.cost',
        'guild.half-price',
        'guild.ally',
        'guild.income',
        'guild.own-share',
        'karama.shipment',
        'alliance.pay',
      ],
    },
  },
  () => {
    fc.assert(
      fc.property(shipments, (shipment) => {
        const { table, destination, forces, karama } = shipment;
        const { seats, payer, ally, rival, pledge } = table;
        const price = fareOf(shipment);
        const aid = aidTowards(table, price);
        const collects = seats.includes('guild') && payer !== 'guild' && karama !== 'rate';
        const fee = collects ? price - (ally === 'guild' ? aid : 0) : 0;
        const cancelled = karama === 'cancel-income' && fee > 0 && rival !== 'guild';

        const position = positionOf(table, 'shipment');
        position[payer].hand = ['karama'];
        const state = stateAfter(table.mode, position, [
          ...pledgeSteps(table),
          ...(karama === 'rate' ? [{ [payer]: 'karama-shipment' }] : []),
          { [payer]: { ship: { to: destination.to, forces, ...(pledge > 0 && { aid }) } } },
          ...(cancelled ? [{ [rival]: { karama: { power: 'guild.income' } } }] : []),
          { until: 'mentat' },
        ]);

        const expected = expectedGains(table, { price, aid, collector: 'guild', income: cancelled ? 0 : fee });
        // By then Tuek's Sietch has paid its Advanced income.
        if (table.mode === 'advanced' && destination.to === 'tueks-sietch') expected[payer] += 1;
        expect(gains(state, table)).toEqual(expected);
      }),
      { seed: SEED, numRuns: 400 },
    );
  },
);

test(
  "a winning bid is paid in full, to the Emperor unless it is the Emperor's",
  {
    timeout: 60_000,
    meta: { claims: ['bidding.win', 'emperor.auction-income', 'emperor.no-discount', 'alliance.pay'] },
  },
  () => {
    fc.assert(
      fc.property(
        tables,
        fc.integer({ min: 1, max: 15 }),
        fc.constantFrom(false, false, true),
        (table, price, karama) => {
          const { seats, payer, rival, pledge } = table;
          const aid = aidTowards(table, price);
          const collects = seats.includes('emperor') && payer !== 'emperor';
          const cancelled = karama && collects && rival !== 'emperor';

          const state = stateAfter(table.mode, positionOf(table, 'bidding'), [
            ...pledgeSteps(table),
            { [payer]: { bid: price } },
            ...seats.slice(1).map((seat) => ({ [seat]: 'pass' })),
            ...(pledge > 0 ? [{ [payer]: { pay: { aid } } }] : []),
            ...(cancelled ? [{ [rival]: { karama: { power: 'emperor.auction-income' } } }] : []),
            { until: 'revival' },
          ]);

          const income = collects && !cancelled ? price : 0;
          expect(gains(state, table)).toEqual(expectedGains(table, { price, aid, collector: 'emperor', income }));
        },
      ),
      { seed: SEED, numRuns: 200 },
    );
  },
);
