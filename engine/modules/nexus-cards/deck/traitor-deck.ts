import { secret, without, type LeaderId } from '../../../board/index.ts';
import { shuffled, type Game, type Seat } from '../../../kernel/index.ts';
import { nexusDeckEvents } from './events.ts';

export function drawTraitors(game: Game, seat: Seat, count: number, claim: string): void {
  const drawn = game.hidden.traitorDeck.splice(0, count);
  game.own(seat).traitors.push(...drawn);
  game.tellOnly([seat], seat, nexusDeckEvents.traitorsDrawn({ cards: drawn }, claim), [
    secret.traitorDeck,
    secret.random,
  ]);
}

export function shuffleBack(game: Game, seat: Seat, leaders: readonly LeaderId[]): void {
  const own = game.own(seat);
  own.traitors = without(own.traitors, leaders);
  game.hidden.traitorDeck = shuffled(game.random, [...game.hidden.traitorDeck, ...leaders]);
}
