import * as z from 'zod';
import {
  allyOf,
  BeforeRevival,
  costRefusal,
  describeGroup,
  Errands,
  EscrowOwed,
  escrowSpice,
  groupFields,
  groupSchema,
  pay,
  releaseSpice,
  reviveForces,
  sideOf,
  sizeOf,
  smallestOf,
  spendable,
  starredRefusal,
  starredRoom,
  sum,
  type Group,
} from '../../board/index.ts';
import {
  attempt,
  defineOffer,
  definePower,
  defineTally,
  denyPower,
  illegal,
  isDenied,
  pendingUses,
  seatSchema,
  type Form,
  type Part,
  type Power,
  type Refusal,
  type Seat,
  type Sight,
  type Tally,
} from '../../kernel/index.ts';
import { hearObjections, listPrice, RevivalPhase, ReviverBar } from '../../phases/index.ts';
import { emperorEvents } from './events.ts';
import { EMPEROR } from './sheet.ts';

const EXTRA_FORCES = 3;
const CLAIM = 'emperor.ally-revival';

/** The ally's forces that the Emperor has paid to revive this turn. */
export const Funded: Tally = defineTally('funded', 'phase');

/**
 * @rule emperor.ally-revival
 * @rule karama.emperor-revival
 */
function fundingRefusal(sight: Sight, ally: Seat, group: Group): Refusal | undefined {
  if (isDenied(sight, fund)) return illegal('karama.emperor-revival', 'A Karama has barred extra revivals this turn.');
  if (sizeOf(group) + Funded.of(sight, ally) > EXTRA_FORCES)
    return illegal(CLAIM, `The Emperor pays for at most ${EXTRA_FORCES} forces a turn.`);
  return (
    ReviverBar.check(sight, { seat: ally, free: 0 }) ??
    starredRefusal(sight, ally, group) ??
    costRefusal(spendable(sight.own), listPrice(sight, ally, group), CLAIM)
  );
}

const fund: Power<{ ally: Seat; group: Group }> = definePower({
  id: CLAIM,
  schema: z.strictObject({ ally: seatSchema, group: groupSchema }),
  /** @rule emperor.ally-revival */
  resolve(game, { data: { ally, group: asked } }) {
    releaseSpice(game, EMPEROR, listPrice(game, ally, asked));
    // A card played in the window may have emptied the Tanks, or used the turn's starred revival.
    const { tanks } = game.table.players[ally];
    const group = {
      normal: Math.min(asked.normal, tanks.normal),
      elite: Math.min(asked.elite, tanks.elite, starredRoom(game, ally)),
    };
    if (sizeOf(group) === 0 || ReviverBar.check(game, { seat: ally, free: 0 })) return;
    const spice = listPrice(game, ally, group);
    pay(game, EMPEROR, spice);
    Funded.add(game, ally, sizeOf(group));
    game.tell(EMPEROR, emperorEvents.revivalsFunded({ spice }));
    BeforeRevival.fire(game, { payer: EMPEROR, spice, free: 0 });
    reviveForces(game, { seat: ally, group, source: 'funded', free: 0, claim: CLAIM });
  },
  /** @rule karama.emperor-revival */
  deny(game, use) {
    releaseSpice(game, EMPEROR, listPrice(game, use.data.ally, use.data.group));
    denyPower(game, use, emperorEvents.fundingDenied(), 'phase');
  },
});

export const fundForm: Form<Seat, Group> = {
  type: 'fund-revival',
  label: "Pay for ally's extra revivals",
  claim: CLAIM,
  barred: (sight, ally) => fundingRefusal(sight, ally, smallestOf(sight.table.players[ally].tanks)),
  fields: (sight, ally) =>
    groupFields(sight, {
      available: sight.table.players[ally].tanks,
      seat: ally,
      claim: CLAIM,
      check: (group) => fundingRefusal(sight, ally, group),
    }),
  summary: (sight, group, ally) => `Costs ${listPrice(sight, ally, group)} spice.`,
};

export const fundedRevival: Part[] = [
  Funded,
  fund,
  EscrowOwed.on((game, seat, owed) =>
    seat === EMPEROR
      ? owed + sum(pendingUses(game, fund).map(({ data }) => listPrice(game, data.ally, data.group)))
      : owed,
  ),
  defineOffer({
    form: fundForm,
    timing: 'timely',
    seat: EMPEROR,
    during: [RevivalPhase],
    params(game, seat) {
      const ally = allyOf(game, seat);
      return ally !== null && sizeOf(game.table.players[ally].tanks) > 0 ? ally : undefined;
    },
    run(game, seat, group) {
      const [, ally] = sideOf(game, seat);
      escrowSpice(game, seat, listPrice(game, ally, group));
      hearObjections(game, { seat: ally, free: 0 }, describeGroup(game, ally, group));
      attempt(
        game,
        fund.use(seat, `pay to revive ${describeGroup(game, ally, group)} for ${game.name(ally)}`, { ally, group }),
      );
    },
  }),
  Errands.add({ kind: 'revival', has: (scene, seat) => seat === EMPEROR && allyOf(scene, seat) !== null }),
];
