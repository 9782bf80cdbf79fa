import * as z from 'zod';
import { Errands, FORCES_PER_FACTION, ownerOf } from '../../../board/index.ts';
import {
  attempt,
  awaitAgain,
  choice,
  defineEffect,
  defineOffer,
  definePower,
  denyPower,
  illegal,
  isDenied,
  seatSchema,
  type EffectDef,
  type Form,
  type Game,
  type Part,
  type Power,
  type Refusal,
  type Scene,
  type Seat,
  type Use,
} from '../../../kernel/index.ts';
import {
  MayReviveAnotherLeader,
  BuyingBan,
  exceedsUsualLimit,
  LeaderTerms,
  RevivalLimit,
  RevivalPhase,
  RevivalPowers,
} from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { revivalEvents } from './events.ts';

const RAISED_LIMIT = 5;
const Raised: EffectDef = defineEffect('revival-limit-raised', 'phase');
const HeldDown: EffectDef = defineEffect('revival-limit-held', 'phase');

/**
 * One Karama, on either power, takes back every limit that the Tleilaxu have lifted.
 * @rule tleilaxu.karama.limit
 * @rule tleilaxu.karama.limit.others
 */
function holdDown(game: Game, use: Use): void {
  Raised.clear(game);
  for (const seat of game.rules.seats) HeldDown.set(game, seat);
  denyPower(game, use, revivalEvents.limitsDenied());
}

const unlimited: Power<null> = definePower<null>({
  id: 'tleilaxu.revival.unlimited',
  schema: z.null(),
  deny: holdDown,
});

/** @rule tleilaxu.karama.limit */
function isUnlimited(scene: Scene, seat: Seat): boolean {
  // A saved game may hold the Karama as a denial of this power alone.
  return seat === TLEILAXU && !HeldDown.has(scene, seat) && !isDenied(scene, unlimited);
}

/**
 * @rule tleilaxu.revival.unlimited
 * @rule recruits.unlimited
 */
const noLimit: Part = RevivalLimit.on((scene, seat, limit) => (isUnlimited(scene, seat) ? FORCES_PER_FACTION : limit));

/** @rule tleilaxu.karama.limit */
const checkpoint: Part = RevivalPowers.on((scene, { seat, group }) =>
  isUnlimited(scene, seat) && exceedsUsualLimit(scene, seat, group)
    ? unlimited.use(TLEILAXU, 'revive forces beyond the usual limit', null)
    : undefined,
);

/** @rule tleilaxu.revival.own-leaders */
const noWait: Part = LeaderTerms.on((sight, leader, terms) =>
  ownerOf(sight, leader) === TLEILAXU ? { price: terms.price } : terms,
);

/**
 * @rule tleilaxu.revival.own-leaders
 * @rule tleilaxu.ghola.several
 */
const manyLeaders: Part = MayReviveAnotherLeader.on((_scene, seat, may) => may || seat === TLEILAXU);

const raise: Power<Seat> = definePower<Seat>({
  id: 'tleilaxu.limit',
  schema: seatSchema,
  show: (target) => target,
  /** @rule tleilaxu.limit */
  resolve(game, { data: target }) {
    Raised.set(game, target);
    awaitAgain(game, game.within(RevivalPhase), [target]);
    game.tell(TLEILAXU, revivalEvents.limitRaised({ target, limit: RAISED_LIMIT }));
  },
  deny: holdDown,
});

/**
 * @rule tleilaxu.limit
 * @rule tleilaxu.limit.emperor
 */
const upToFive: Part = RevivalLimit.on((scene, seat, limit) =>
  Raised.has(scene, seat) ? Math.max(limit, RAISED_LIMIT) : limit,
);

/**
 * @rule tleilaxu.limit
 * @rule tleilaxu.karama.limit
 */
function raiseRefusal(scene: Scene, target: Seat): Refusal | undefined {
  if (HeldDown.has(scene, target)) return illegal('tleilaxu.karama.limit', 'A Karama has held that limit down.');
  return Raised.has(scene, target) ? illegal('tleilaxu.limit', 'That limit is raised already.') : undefined;
}

export const raiseForm: Form<Seat[], Seat> = {
  type: 'raise-limit',
  label: `Raise a revival limit to ${RAISED_LIMIT}`,
  claim: 'tleilaxu.limit',
  barred(sight, others) {
    const refusals = others.map((target) => raiseRefusal(sight, target));
    return refusals.includes(undefined) ? undefined : refusals[0];
  },
  fields: (sight, values) =>
    choice({
      name: 'target',
      label: 'For',
      claim: 'tleilaxu.limit',
      of: 'faction',
      values,
      check: (target) => raiseRefusal(sight, target),
    }),
};

/** @rule tleilaxu.fremen-paid */
const sellToAnybody: Part = BuyingBan.on(() => undefined, 'lift');

export const limits: Part[] = [
  Raised,
  HeldDown,
  unlimited,
  noLimit,
  checkpoint,
  noWait,
  manyLeaders,
  raise,
  upToFive,
  sellToAnybody,
  defineOffer({
    form: raiseForm,
    timing: 'timely',
    seat: TLEILAXU,
    during: [RevivalPhase],
    params: (game, seat) => game.rules.seats.filter((other) => other !== seat),
    run: (game, seat, target) =>
      attempt(game, raise.use(seat, `let ${game.name(target)} revive up to ${RAISED_LIMIT} forces`, target)),
  }),
  Errands.add({ kind: 'revival', has: (_scene, seat) => seat === TLEILAXU }),
];
