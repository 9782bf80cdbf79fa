import {
  CardPauses,
  distancesFrom,
  holds,
  inStorm,
  isActive,
  killStacks,
  removeOne,
  stacksIn,
  stacksOf,
  territory,
} from '../../board/index.ts';
import {
  awaitAgain,
  defineOffer,
  illegal,
  openIf,
  type Form,
  type Game,
  type Part,
  type Seat,
  type Sight,
} from '../../kernel/index.ts';
import { StormPhase } from '../../phases/index.ts';
import { baseCardEvents } from '../events.ts';
import { specialCard } from './sheet.ts';

const CARD = 'family-atomics';
const WALL = 'shield-wall';
const NO_SECTOR = -1;

/**
 * @rule card.atomics-condition
 * @rule bg.advisor-no-equipment
 */
function canReachWall(sight: Sight): boolean {
  const { pieces } = territory(WALL);
  const calm = { rules: sight.rules, table: { ...sight.table, storm: NO_SECTOR } };
  return stacksOf(sight, sight.seat)
    .filter(isActive)
    .some(({ at }) => {
      // A storm over the force or over the Wall is not between the two.
      const overEither = [at, ...pieces].some((end) => inStorm(sight, end));
      const near = distancesFrom(overEither ? calm : sight, at, 1);
      return pieces.some((part) => near.has(part));
    });
}

const atomicsForm: Form<null, undefined> = {
  type: CARD,
  label: 'Play Family Atomics',
  claim: 'card.atomics-condition',
  barred: (sight) =>
    canReachWall(sight)
      ? undefined
      : illegal('card.atomics-condition', 'That takes a force on the Shield Wall, or beside it with no storm between.'),
};

/**
 * @rule card.atomics-kill
 * @rule card.atomics-exposure
 * @rule card.atomics-removed
 * @rule q.storm-card-order
 */
function detonate(game: Game, seat: Seat): void {
  removeOne(game.own(seat).hand, CARD);
  game.table.removedCards.push(CARD);
  game.table.shieldWall = false;
  game.tell(seat, baseCardEvents.shieldWallDestroyed());
  killStacks(game, stacksIn(game, WALL), 'card.atomics-kill');
  awaitAgain(game, game.within(StormPhase), game.rules.seats);
}

export const familyAtomics: Part[] = [
  specialCard({
    id: CARD,
    name: 'Family Atomics',
    copies: 1,
    claim: 'card.atomics-condition',
    summary:
      'Before the storm moves, destroys the Shield Wall and all on it, exposing both cities and the Imperial Basin.',
  }),
  defineOffer({
    form: atomicsForm,
    timing: 'timely',
    during: [StormPhase],
    params: (game, seat) => openIf(game.top(StormPhase, 'cards') && holds(game, seat, CARD)),
    run: detonate,
  }),
  CardPauses.add({ kind: 'storm', step: 'cards', card: CARD }),
];
