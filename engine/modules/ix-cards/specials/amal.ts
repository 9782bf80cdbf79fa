import { CardPauses, holds, pay, playSpecial, spendable, stormOrder } from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import { awaitAgain, defineOffer, openIf, type Game, type Part, type Seat } from '../../../kernel/index.ts';
import { ixSpecialEvents } from './events.ts';
import { PhaseStart } from './opening.ts';

const CARD = 'amal';

/**
 * Each seat alone hears what it paid, since that would tell what it has left.
 * @rule cards.amal
 */
function levy(game: Game, player: Seat): void {
  playSpecial(game, player, CARD, 'cards.amal');
  game.announce(ixSpecialEvents.amalLevied());
  for (const seat of stormOrder(game)) {
    const half = Math.ceil(spendable(game.own(seat)) / 2);
    pay(game, seat, half);
    game.tellOnly([seat], seat, ixSpecialEvents.amalPaid({ spice: half }));
  }
  awaitAgain(game, game.within(PhaseStart), game.rules.seats);
}

export const amal: Part[] = [
  specialCard({
    id: CARD,
    name: 'Amal',
    copies: 1,
    claim: 'cards.amal',
    summary: 'At the start of any phase, every player loses half their spice, rounded up.',
  }),
  defineOffer({
    form: { type: CARD, label: 'Play Amal', claim: 'cards.amal.window' },
    timing: 'timely',
    /** @rule cards.amal.window */
    params: (game, seat) => openIf(game.top(PhaseStart) && holds(game, seat, CARD)),
    run: levy,
  }),
  CardPauses.add({ kind: 'phase-start', card: CARD }),
];
