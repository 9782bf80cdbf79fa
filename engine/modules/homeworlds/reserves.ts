import {
  groupFields,
  HasStarredInBasic,
  homePiles,
  Homes,
  homesOf,
  lift,
  place,
  totalOf,
  without,
  type Detachment,
  type Group,
  type TerritoryId,
} from '../../board/index.ts';
import {
  choice,
  defineOffer,
  defineRuling,
  openIf,
  type Form,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
} from '../../kernel/index.ts';
import { CharityBonus, FreeRevivals, Mover, RevivalLimit, spendMove } from '../../phases/index.ts';
import { worldEvents } from './events.ts';
import { isLow, occupierOf, worldsInPlay } from './worlds.ts';

/**
 * @rule homeworld.reserves
 * @rule homeworld.emperor-split
 * @rule deploy.native-deposit
 */
const liveAtHome: Part = Homes.on((scene, seat, reserves) => {
  const homes = worldsInPlay(scene).filter(({ native }) => native === seat);
  // A faction that has no Homeworld keeps its reserves.
  return homes.length > 0 ? { normal: homes[0].id, elite: homes[homes.length - 1].id } : reserves;
});

/** @rule homeworld.fremen-basic */
const fremenStars: Part = HasStarredInBasic.on((_scene, seat, starred) => starred || seat === 'fremen');

interface Transfer {
  to: TerritoryId;
  part: Detachment;
}

const transferForm: Form<null, Transfer> = {
  type: 'transfer',
  label: 'Move between Homeworlds',
  claim: 'homeworld.emperor-transfer',
  *fields(sight) {
    const claim = 'homeworld.emperor-transfer';
    const piles = homePiles(sight, sight.seat);
    const at = yield* choice({ name: 'from', label: 'From', claim, of: 'world', values: piles.map((pile) => pile.at) });
    const group = yield* groupFields(sight, { available: piles.find((pile) => pile.at === at) as Group, claim });
    return { to: without(homesOf(sight, sight.seat), [at])[0], part: { at, ...group } };
  },
};

/** @rule homeworld.emperor-transfer */
const transfer: Part = defineOffer({
  form: transferForm,
  timing: 'timely',
  during: [Mover],
  params(game, seat) {
    const mover = game.top(Mover);
    return openIf(
      mover?.seat === seat && mover.moves > 0 && homesOf(game, seat).length > 1 && homePiles(game, seat).length > 0,
    );
  },
  run(game, seat, { to, part }) {
    spendMove(game.within(Mover));
    place(game, seat, to, lift(game, seat, [part]));
    game.tell(seat, worldEvents.transferred({ seat, group: totalOf([part]), from: part.at, to }));
  },
});

const lowLimit: Ruling<'greater-of' | 'raised'> = defineRuling({
  id: 'low-revival-limit',
  claim: 'q.low-revival-limit',
  question: 'Does a low world raise the revival limit?',
  readings: {
    'greater-of': 'The limit is the greater of the usual one and the free rate.',
    raised: 'The limit rises by 1.',
  },
  default: () => 'greater-of',
  presets: { 'treachery-online': 'raised' },
});

const occupiedTupile: Ruling<'kept' | 'lost'> = defineRuling({
  id: 'tupile-low-bonus',
  claim: 'q.tupile-low-bonus',
  question: "Has CHOAM a low world's extra revival and charity while Tupile is occupied?",
  readings: {
    kept: 'Yes.',
    lost: 'No.',
  },
  default: () => 'kept',
  presets: { 'treachery-online': 'lost' },
});

/**
 * Salusa Secundus gives none of the benefits of being low.
 * @rule q.tupile-low-bonus
 */
function isLowAtHome(scene: Scene, seat: Seat): boolean {
  const [home] = homesOf(scene, seat);
  if (home === 'tupile' && occupierOf(scene, home) && occupiedTupile.in(scene) === 'lost') return false;
  return isLow(scene, home);
}

/** @rule q.low-revival-limit */
const higherLimit: Part = RevivalLimit.on(
  (scene, seat, limit) =>
    lowLimit.in(scene) === 'raised' && homesOf(scene, seat).some((home) => isLow(scene, home)) ? limit + 1 : limit,
  'bonus',
);

/**
 * @rule homeworld.low-revival
 * @rule homeworld.low-fremen-ally
 */
const extraRevival: Part = FreeRevivals.on((scene, seat, free) => free + (isLowAtHome(scene, seat) ? 1 : 0), 'bonus');

/**
 * @rule homeworld.low-charity
 * @rule q.low-charity-inflation
 */
const extraCharity: Part = CharityBonus.on((scene, seat, bonus) => bonus + (isLowAtHome(scene, seat) ? 1 : 0));

export const homeReserves: Part[] = [
  liveAtHome,
  fremenStars,
  transfer,
  lowLimit,
  occupiedTupile,
  higherLimit,
  extraRevival,
  extraCharity,
];
