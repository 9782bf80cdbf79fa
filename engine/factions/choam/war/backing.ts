import * as z from 'zod';
import {
  allyOf,
  countSchema,
  EscrowOwed,
  escrowSpice,
  pay,
  releaseSpice,
  secret,
  spendable,
  sum,
} from '../../../board/index.ts';
import {
  amount,
  attempt,
  defineOption,
  definePower,
  defineSlice,
  denyPower,
  illegal,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Own,
  type Part,
  type Power,
  type Seat,
  type Slice,
} from '../../../kernel/index.ts';
import {
  Backers,
  AfterBattle,
  BeforeLeaders,
  sidesOf,
  AfterSupportPaid,
  targetingSchema,
  type Targeting,
} from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { warEvents } from './events.ts';

const CLAIM = 'choam.alliance.support';

/** What CHOAM will pay for a seat's forces in this battle. It waits in CHOAM's escrow. */
export const pledge: Slice<number, Own> = defineSlice({
  id: 'choam-pledge',
  zone: { seats: 'all' },
  schema: countSchema,
  initial: () => 0,
  vary: (spice) => spice && spice + 1,
});

const back: Power<{ ally: Seat; spice: number }> = definePower({
  id: CLAIM,
  schema: z.strictObject({ ally: seatSchema, spice: z.int().positive() }),
  /** @rule choam.alliance.support */
  resolve(game, { data: { ally, spice: offered } }) {
    const spice = Math.min(offered, spendable(game.own(CHOAM)));
    escrowSpice(game, CHOAM, spice);
    pledge.set(game.own(ally), spice);
    game.tellOnly([CHOAM, ally], CHOAM, warEvents.supportPledged({ ally, spice }), [secret.spice(CHOAM)]);
  },
  /** @rule choam.karama.alliance */
  deny: (game, use) => denyPower(game, use, warEvents.supportDenied()),
});

const pledgeForm: Form<null, number> = {
  type: 'back-ally',
  label: "Pay for ally's forces",
  claim: CLAIM,
  barred: ({ own }) => (spendable(own) > 0 ? undefined : illegal(CLAIM, 'CHOAM has no spice to offer.')),
  /** @rule choam.alliance.support */
  fields: ({ own }) => amount({ name: 'spice', label: 'At most', claim: CLAIM, min: 1, max: spendable(own) }),
  summary: () => "It is spent before the ally's own spice. What the plan does not need stays with CHOAM.",
};

const Pledge: FrameDef<Targeting> = defineOption({
  kind: 'back-ally',
  schema: targetingSchema,
  title: ({ rules }, { target }) => `CHOAM may offer to pay for the forces of ${rules.name(target)}.`,
  form: pledgeForm,
  run: (game, { seat, target: ally }, spice) =>
    attempt(game, back.use(seat, "pay for its ally's forces in this battle", { ally, spice })),
});

/** @rule choam.alliance.support */
const offerBacking: Part = BeforeLeaders.on((game, battle) => {
  const target = sidesOf(battle).find((seat) => seat === allyOf(game, CHOAM));
  if (target) game.push(Pledge, { seat: CHOAM, target });
}, 'ground');

/** @rule choam.alliance.support */
const standBehind: Part = Backers.on(
  ({ own }, _land, backers) => [...backers, { payer: CHOAM, spice: pledge.get(own) }],
  'ally',
);

/** @rule choam.alliance.support */
function release(game: Game, seat: Seat): void {
  releaseSpice(game, CHOAM, pledge.get(game.own(seat)));
  pledge.set(game.own(seat), 0);
}

/** @rule choam.alliance.support */
const payShare: Part = AfterSupportPaid.on((game, { seat, payer, spice }) => {
  if (payer !== CHOAM || seat === CHOAM) return;
  release(game, seat);
  pay(game, CHOAM, spice);
  game.tell(CHOAM, warEvents.supportPaid({ ally: seat, spice }), [secret.slice(pledge.id)]);
});

/** @rule choam.alliance.support */
const lapse: Part = AfterBattle.on((game, battle) => {
  for (const seat of sidesOf(battle).filter((side) => pledge.get(game.own(side)) > 0)) {
    release(game, seat);
    game.tellOnly([CHOAM, seat], CHOAM, warEvents.supportUnused(), [secret.slice(pledge.id)]);
  }
}, 'terms');

export const backing: Part[] = [
  pledge,
  back,
  Pledge,
  offerBacking,
  standBehind,
  payShare,
  lapse,
  EscrowOwed.on((game, seat, owed) =>
    seat === CHOAM ? owed + sum(game.rules.seats.map((each) => pledge.get(game.own(each)))) : owed,
  ),
];
