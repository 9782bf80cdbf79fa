import { holds, playSpecial, stacksIn, territoryOf, totalOf, type Group } from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import {
  choice,
  defineEffect,
  defineOffer,
  defineTally,
  illegal,
  openIf,
  type EffectDef,
  type Form,
  type Game,
  type Part,
  type Seat,
  type Tally,
} from '../../../kernel/index.ts';
import { AfterMove, Mover, MoveRange, MovingGroupBar } from '../../../phases/index.ts';
import { specialCardEvents } from './events.ts';

const CARD = 'ornithopter';
const claim = 'cards.ornithopter';

const LongFlight: EffectDef = defineEffect('ornithopter-range', 'move');
/** Where the first of two groups has landed; `BOARDING` before it has, and `OVER` once both have. */
const TwoGroups: EffectDef<string> = defineEffect('ornithopter-groups', 'mover');
const BOARDING = 'boarding';
const OVER = 'over';
const FLOWN: Readonly<Record<keyof Group, Tally>> = {
  normal: defineTally('flown-normal', 'mover'),
  elite: defineTally('flown-elite', 'mover'),
};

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
  game.tell(seat, flight === 'range' ? specialCardEvents.longFlight() : specialCardEvents.twoFlights());
  if (flight === 'range') return LongFlight.set(game, seat);
  TwoGroups.set(game, seat, BOARDING);
  game.within(Mover).moves++;
}

/** @rule cards.ornithopter */
const flyFar: Part = MoveRange.on(
  (scene, { seat }, range) => (LongFlight.has(scene, seat) ? { territories: 3, claim, cause: 'card' } : range),
  'fixed',
);

/** @rule cards.ornithopter */
const noteLanding: Part = AfterMove.on((game, { seat, to, parts }) => {
  const stage = TwoGroups.get(game, seat);
  if (stage === undefined) return;
  TwoGroups.set(game, seat, stage === BOARDING ? territoryOf(to) : OVER);
  for (const kind of ['normal', 'elite'] as const) FLOWN[kind].set(game, seat, totalOf(parts)[kind]);
});

/**
 * Tokens are alike, so the second group is any that leaves as many behind as the first brought.
 * @rule cards.ornithopter
 */
const groundFirstGroup: Part = MovingGroupBar.on((scene, { seat, land, group }) => {
  if (TwoGroups.get(scene, seat) !== land) return undefined;
  const there = totalOf(stacksIn(scene, land, seat));
  const again = (['normal', 'elite'] as const).some(
    (kind) => group[kind] > Math.max(0, there[kind] - FLOWN[kind].of(scene, seat)),
  );
  return again ? illegal(claim, 'The second group may hold none of the forces that have just moved.') : undefined;
});

/** @rule cards.ornithopter */
function mayFly(game: Game, seat: Seat): boolean {
  const mover = game.top(Mover);
  return mover?.seat === seat && mover.moves > 0 && holds(game, seat, CARD);
}

export const ornithopter: Part[] = [
  LongFlight,
  TwoGroups,
  FLOWN.normal,
  FLOWN.elite,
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
  defineOffer({
    form: flightForm,
    timing: 'timely',
    during: [Mover],
    params: (game, seat) => openIf(mayFly(game, seat)),
    run: takeOff,
  }),
];
