import { holds, playSpecial, stacksIn, territoryOf, totalOf } from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import {
  choice,
  defineOffer,
  findEffect,
  hasEffect,
  illegal,
  openIf,
  setEffect,
  setTally,
  tally,
  type Form,
  type Game,
  type Part,
  type Seat,
} from '../../../kernel/index.ts';
import { AfterMove, Mover, MoveRange, MovingGroupBar } from '../../../phases/index.ts';

const CARD = 'ornithopter';
const claim = 'cards.ornithopter';

const LONG_FLIGHT = 'ornithopter-range';
/** Where the first of two groups has landed; `BOARDING` before it has, and `OVER` once both have. */
const TWO_GROUPS = 'ornithopter-groups';
const BOARDING = 'boarding';
const OVER = 'over';
const FLOWN = { normal: 'flown-normal', elite: 'flown-elite' };

type Flight = 'range' | 'groups';

const flightForm: Form<null, Flight> = {
  type: CARD,
  label: 'Play Ornithopter',
  claim,
  fields: () =>
    choice<Flight>({
      name: 'for',
      label: 'To move',
      claim,
      values: ['range', 'groups'],
      names: { range: 'One group, up to 3 territories', groups: 'Two different groups' },
    }),
};

/** @rule cards.ornithopter */
function takeOff(game: Game, seat: Seat, flight: Flight): void {
  playSpecial(game, seat, CARD, claim);
  game.say(seat, claim, flight === 'range' ? 'may move a group 3 territories.' : 'may move two different groups.');
  if (flight === 'range') return setEffect(game, LONG_FLIGHT, seat, 'move');
  setEffect(game, TWO_GROUPS, seat, 'mover', BOARDING);
  game.within(Mover).moves++;
}

/** @rule cards.ornithopter */
const flyFar: Part = MoveRange.on(
  (scene, { seat }, range) => (hasEffect(scene, LONG_FLIGHT, seat) ? { territories: 3, claim, cause: 'card' } : range),
  'fixed',
);

/** @rule cards.ornithopter */
const noteLanding: Part = AfterMove.on((game, { seat, to, parts }) => {
  const stage = findEffect(game, TWO_GROUPS, seat)?.value;
  if (stage === undefined) return;
  setEffect(game, TWO_GROUPS, seat, 'mover', stage === BOARDING ? territoryOf(to) : OVER);
  for (const kind of ['normal', 'elite'] as const) setTally(game, FLOWN[kind], seat, 'mover', totalOf(parts)[kind]);
});

/**
 * Tokens are alike, so the second group is any that leaves as many behind as the first brought.
 * @rule cards.ornithopter
 */
const groundFirstGroup: Part = MovingGroupBar.on((scene, { seat, land, group }) => {
  if (findEffect(scene, TWO_GROUPS, seat)?.value !== land) return undefined;
  const there = totalOf(stacksIn(scene, land, seat));
  const again = (['normal', 'elite'] as const).some(
    (kind) => group[kind] > Math.max(0, there[kind] - tally(scene, FLOWN[kind], seat)),
  );
  return again ? illegal(claim, 'The second group may hold none of the forces that have just moved.') : undefined;
});

/** @rule cards.ornithopter */
function mayFly(game: Game, seat: Seat): boolean {
  const mover = game.top(Mover);
  return mover?.seat === seat && mover.moves > 0 && holds(game, seat, CARD);
}

export const ornithopter: Part[] = [
  specialCard({
    id: CARD,
    name: 'Ornithopter',
    copies: 0,
    claim,
    summary: 'In your own turn, moves one group up to 3 territories, or two groups as usual.',
  }),
  flyFar,
  noteLanding,
  groundFirstGroup,
  defineOffer({ form: flightForm, timing: 'timely', params: (game, seat) => openIf(mayFly(game, seat)), run: takeOff }),
];
