import { discard, draw, type CardId } from '../../../board/index.ts';
import type { Form, Game, Seat } from '../../../kernel/index.ts';
import { Auction, pledge, redeem, type Pledge } from '../../../phases/index.ts';
import { replacementEvents } from './events.ts';

/**
 * Holds back the card that a seat has just bought, unless it was sold face up.
 * @rule richese.auction.ixian-ally
 * @rule nexus-ixian.secret-ally.face-up
 */
export function pledgeBought(game: Game, seat: Seat): Pledge | undefined {
  return game.within(Auction).lot?.shown ? undefined : pledge(game, seat, game.own(seat).hand.at(-1) as CardId);
}

export function replacementForm(type: string, label: string, claim: string): Form<CardId, undefined> {
  return {
    type,
    label,
    claim,
    summary: ({ rules }, _answer, card) => `Discards ${rules.name(card)}. The price stays paid.`,
  };
}

/**
 * @rule ixians.alliance
 * @rule nexus-ixian.secret-ally
 */
export function replaceBought(game: Game, bought: Pledge, claim: string): void {
  const { seat, card } = bought;
  redeem(game, bought);
  discard(game, seat, card);
  game.tell(seat, replacementEvents.discarded({ card }, claim));
  draw(game, seat, claim);
}
