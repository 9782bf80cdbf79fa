import type { Game, Seat } from '../kernel/index.ts';
import { refundAid } from './aid.ts';
import { sideOf } from './presence.ts';

export function formAlliance(game: Game, a: Seat, b: Seat, claim: string): void {
  const { players, turn } = game.table;
  Object.assign(players[a], { ally: b, alliedOn: turn });
  Object.assign(players[b], { ally: a, alliedOn: turn });
  game.say(a, claim, `allied with ${game.name(b)}.`);
}

export function breakAlliance(game: Game, seat: Seat, claim: string): void {
  const side = sideOf(game, seat);
  if (side.length < 2) return;
  for (const member of side) refundAid(game, member);
  for (const member of side) Object.assign(game.table.players[member], { ally: null, alliedOn: 0 });
  game.say(seat, claim, `ended the alliance with ${game.name(side[1])}.`);
}
