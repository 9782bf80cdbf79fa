import { defineEvents, event, type Seat } from '../kernel/index.ts';
import { describeGroup } from './group-words.ts';
import type { PieceId } from './map.ts';
import type { CardId, Group, LeaderId } from './zones.ts';

export const boardEvents = defineEvents('board', {
  forcesLost: event(
    null,
    ({ seat, group, at }: { seat: Seat; group: Group; at: PieceId }, wording) =>
      `lost ${describeGroup(wording, seat, group)} in ${wording.name(at)}.`,
  ),
  nothingLost: event(null, ({ at }: { at: PieceId }, { name }) => `lost nothing in ${name(at)}.`),
  forcesRevived: event(
    null,
    ({ seat, group }: { seat: Seat; group: Group }, wording) => `revived ${describeGroup(wording, seat, group)}.`,
  ),
  leaderKilled: event(null, ({ leader }: { leader: LeaderId }, { name }) => `lost ${name(leader)} to the Tanks.`),
  leaderRevived: event(null, ({ leader }: { leader: LeaderId }, { name }) => `revived ${name(leader)}.`),
  spiceDestroyed: event(
    null,
    ({ spice, at }: { spice: number; at: PieceId }, { name }) =>
      `The ${spice} spice in ${name(at)} went back to the bank.`,
  ),
  reshuffled: event('game.treachery-reshuffle', () => 'The Treachery discards were shuffled into a new deck.'),
  cardDrawn: event(null, () => 'drew a Treachery card.'),
  cardGot: event(null, ({ card }: { card: CardId }, { name }) => `got ${name(card)}.`),
  cardPlayed: event(null, ({ card }: { card: CardId }, { name }) => `played ${name(card)}.`),
  cardLost: event(null, ({ card }: { card: CardId }, { name }) => `discarded ${name(card)}, at random.`),
  noCardToLose: event(null, () => 'had no card to lose.'),
  allied: event(null, ({ ally }: { ally: Seat }, { name }) => `allied with ${name(ally)}.`),
  allianceEnded: event(null, ({ ally }: { ally: Seat }, { name }) => `ended the alliance with ${name(ally)}.`),
  aidSetAside: event(
    'alliance.pay',
    ({ spice, ally }: { spice: number; ally: Seat }, { name }) => `set ${spice} spice aside for ${name(ally)}.`,
  ),
  aidPaid: event('alliance.pay', ({ spice }: { spice: number }) => `paid ${spice} of that.`),
  aidRefunded: event('alliance.no-gifts', ({ spice }: { spice: number }) => `took back ${spice} unspent spice.`),
});
