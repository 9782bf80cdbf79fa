import { CardPauses, holds, playSpecial } from '../../board/index.ts';
import {
  defineEffect,
  defineOffer,
  openIf,
  type EffectDef,
  type Game,
  type Part,
  type Seat,
} from '../../kernel/index.ts';
import { isTurnSpent, Mover } from '../../phases/index.ts';
import { specialCard } from './sheet.ts';

const CARD = 'hajr';
export const HajrPlayed: EffectDef = defineEffect('hajr-played', 'mover');

/** @rule card.hajr */
function grantMove(game: Game, seat: Seat): void {
  playSpecial(game, seat, CARD, 'card.hajr');
  HajrPlayed.set(game, seat);
  game.within(Mover).moves++;
}

export const hajr: Part[] = [
  HajrPlayed,
  specialCard({
    id: CARD,
    name: 'Hajr',
    copies: 1,
    claim: 'card.hajr',
    summary: 'Gives one extra move in your own turn.',
  }),
  defineOffer({
    form: { type: CARD, label: 'Play Hajr', claim: 'card.hajr' },
    timing: 'timely',
    during: [Mover],
    params: (game, seat) => openIf(game.top(Mover)?.seat === seat && holds(game, seat, CARD)),
    run: grantMove,
  }),
  CardPauses.add({ kind: Mover.kind, card: CARD, moment: 'after your move', when: isTurnSpent }),
];
