import {
  BeforeRevival,
  Errands,
  isDead,
  leaderOf,
  pay,
  removeOne,
  secret,
  without,
  type LeaderId,
} from '../../../board/index.ts';
import { defineRuling, type Game, type Part, type Ruling, type Seat, type Sight } from '../../../kernel/index.ts';
import { RevivedLeader } from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { revivalEvents } from './events.ts';
import { regrown } from './gholas.ts';

export const gholaSale: Ruling<'dead-only' | 'living-too'> = defineRuling({
  id: 'ghola-sale',
  claim: 'q.ghola-sale',
  question: 'May the Tleilaxu sell back a living ghola?',
  readings: { 'dead-only': 'No: it must have died again.', 'living-too': 'Yes, at a price that they set.' },
  default: () => 'dead-only',
  presets: { 'treachery-online': 'living-too' },
});

/**
 * A seat's leaders that are gholas and, for all that the table knows, alive.
 * @rule q.ghola-sale
 */
export function livingGholasForSale(sight: Sight): LeaderId[] {
  if (!sight.rules.advanced || gholaSale.in(sight) === 'dead-only') return [];
  return regrown
    .get(sight.table)
    .filter((leader) => leaderOf(sight, leader).faction === sight.seat && !isDead(sight, leader));
}

/** No standing order passes Revival for a faction that could ask for a ghola back. */
export const buyBackErrand: Part = Errands.add({
  kind: 'revival',
  has: (scene, seat) =>
    scene.rules.advanced &&
    regrown
      .get(scene.table)
      .some(
        (leader) =>
          leaderOf(scene, leader).faction === seat && (isDead(scene, leader) || gholaSale.in(scene) === 'living-too'),
      ),
});

/**
 * The sale is the buyer's one leader for the turn, and the Tleilaxu are paid as for a revival.
 * @rule q.ghola-sale
 */
export function sellLivingGhola(game: Game, buyer: Seat, leader: LeaderId, spice: number): void {
  pay(game, buyer, spice);
  RevivedLeader.set(game, buyer);
  removeOne(game.own(TLEILAXU).leaders, leader);
  game.own(buyer).leaders.push(leader);
  regrown.set(game.table, without(regrown.get(game.table), [leader]));
  game.tell(buyer, revivalEvents.gholaBought({ leader, spice }), [secret.leaders(TLEILAXU), secret.leaders(buyer)]);
  BeforeRevival.fire(game, { payer: buyer, spice, free: 0 });
}
