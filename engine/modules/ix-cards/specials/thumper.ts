import { holds, playSpecial } from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import {
  awaitAgain,
  defineOffer,
  defineRuling,
  hasEffect,
  illegal,
  openIf,
  setEffect,
  type Form,
  type Game,
  type Part,
  type Ruling,
  type Seat,
} from '../../../kernel/index.ts';
import { BeforeBlow, surfaceWorm } from '../../../phases/index.ts';
import { PhaseStart } from './opening.ts';

const CARD = 'thumper';
const PLANTED = 'thumper-planted';

const firstTurn: Ruling<'unplayable' | 'wasted'> = defineRuling({
  id: 'thumper-turn-one',
  claim: 'q.thumper-timing',
  question: 'May Thumper be played on turn 1?',
  readings: {
    unplayable: 'No.',
    wasted: 'Yes, and no worm comes.',
  },
  default: () => 'unplayable',
});

const thumperForm: Form<null, undefined> = {
  type: CARD,
  label: 'Play Thumper',
  claim: 'cards.thumper',
  /** @rule q.thumper-timing */
  barred: (sight) =>
    sight.table.turn === 1 && firstTurn.in(sight) === 'unplayable'
      ? illegal('q.thumper-timing', 'No worm comes on turn 1.')
      : undefined,
};

/**
 * @rule cards.thumper
 * @rule q.thumper-timing
 */
function plant(game: Game, seat: Seat): void {
  playSpecial(game, seat, CARD, 'cards.thumper');
  if (game.table.turn === 1) game.log('q.thumper-timing', 'No worm comes on turn 1.');
  else setEffect(game, PLANTED, null, 'phase');
  awaitAgain(game, game.within(PhaseStart), game.rules.seats);
}

/**
 * The worm is the first blow's first, so all that follows a worm card follows it.
 * @rule cards.thumper
 * @rule cards.thumper.nexus
 * @rule cards.sandtrout.summons
 */
const callWorm: Part = BeforeBlow.on((game, blow) => {
  if (blow.pile === 0 && hasEffect(game, PLANTED)) surfaceWorm(game, blow);
});

export const thumper: Part[] = [
  specialCard({
    id: CARD,
    name: 'Thumper',
    copies: 1,
    claim: 'cards.thumper',
    summary: 'At the start of the Spice Blow, calls Shai-Hulud as if its card had been turned.',
  }),
  firstTurn,
  callWorm,
  defineOffer({
    form: thumperForm,
    timing: 'timely',
    /** @rule cards.thumper */
    params: (game, seat) =>
      openIf(game.table.phase === 'spice-blow' && game.top(PhaseStart) && holds(game, seat, CARD)),
    run: plant,
  }),
];
