import { CardPauses, holds, playSpecial } from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import {
  awaitAgain,
  defineEffect,
  defineOffer,
  defineRuling,
  illegal,
  openIf,
  type EffectDef,
  type Form,
  type Game,
  type Part,
  type Ruling,
  type Seat,
} from '../../../kernel/index.ts';
import { BeforeBlow, surfaceWorm } from '../../../phases/index.ts';
import { ixSpecialEvents } from './events.ts';
import { PhaseStart } from './opening.ts';

const CARD = 'thumper';
const Planted: EffectDef = defineEffect('thumper-planted', 'phase');

const firstTurn: Ruling<'unplayable' | 'wasted'> = defineRuling({
  id: 'thumper-turn-one',
  claim: 'q.thumper-timing',
  question: 'May Thumper be played on turn 1?',
  readings: {
    unplayable: 'No.',
    wasted: 'Yes, and no worm comes.',
  },
  default: () => 'wasted',
  formerly: 'unplayable',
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
  if (game.table.turn === 1) game.announce(ixSpecialEvents.thumperWasted());
  else Planted.set(game, null);
  awaitAgain(game, game.within(PhaseStart), game.rules.seats);
}

/**
 * The worm is the first blow's first, so all that follows a worm card follows it.
 * @rule cards.thumper
 * @rule cards.thumper.nexus
 * @rule cards.sandtrout.summons
 */
const callWorm: Part = BeforeBlow.on((game, blow) => {
  if (blow.pile === 0 && Planted.has(game)) surfaceWorm(game, blow);
});

export const thumper: Part[] = [
  Planted,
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
  CardPauses.add({ kind: 'phase-start', card: CARD }),
];
