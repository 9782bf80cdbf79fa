import { costRefusal, holds, PartingBar, pay, spendable } from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import { defineOffer, illegal, shuffled, type Form, type Game, type Part, type Seat } from '../../../kernel/index.ts';
import { BOX, salvage } from './salvage.ts';

const FEE = 2;

const boxForm: Form<{ empty: boolean }, undefined> = {
  type: BOX,
  label: 'Play Nullentropy Box',
  claim: 'cards.nullentropy',
  /**
   * @rule cards.nullentropy
   * @rule q.full-hand
   */
  barred: (sight, { empty }) =>
    empty
      ? illegal('q.full-hand', 'There is no discard to take.')
      : (costRefusal(spendable(sight.own), FEE, 'cards.nullentropy') ?? PartingBar.check(sight, { spice: FEE })),
  summary: () => `This costs ${FEE} spice.`,
};

/**
 * The Box is still in hand during the search, so it cannot fetch itself. The cards are shown sorted, so
 * shuffling before the choice is the same as shuffling after it.
 * @rule cards.nullentropy
 * @rule cards.nullentropy.limits
 */
function search(game: Game, seat: Seat): void {
  pay(game, seat, FEE);
  game.hidden.treacheryDiscards = shuffled(game.random, game.hidden.treacheryDiscards);
  salvage(game, { seat, played: BOX, cards: game.hidden.treacheryDiscards });
}

export const nullentropyBox: Part[] = [
  specialCard({
    id: BOX,
    name: 'Nullentropy Box',
    copies: 0,
    claim: 'cards.nullentropy',
    summary: `At any time, for ${FEE} spice, takes any card from the discards.`,
  }),
  defineOffer({
    form: boxForm,
    timing: 'any-time',
    params: (game, seat) =>
      holds(game, seat, BOX) ? { empty: game.hidden.treacheryDiscards.length === 0 } : undefined,
    run: search,
  }),
];
