import { describeGroup, inWords, type CardId, type Group, type LeaderId, type PieceId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';

export const aftermathEvents = defineEvents('leader-skills-aftermath', {
  defenseCopied: event(
    'skills.diplomat.standing',
    ({ card, copied }: { card: CardId; copied: CardId }, { name }) =>
      `had the Diplomat use ${name(card)} as a ${name(copied)}.`,
  ),
  retreated: event(
    'skills.diplomat.battle',
    ({ seat, group, to }: { seat: Seat; group: Group; to: PieceId }, wording) =>
      `had the Diplomat lead ${describeGroup(wording, seat, group)} away to ${wording.name(to)}.`,
  ),
  spiceSmuggled: event(
    'skills.smuggler.battle',
    ({ spice, at }: { spice: number; at: PieceId }, { name }) =>
      `had the Smuggler take ${spice} spice from ${name(at)}.`,
  ),
  spiceFound: event(
    'skills.sandmaster.battle',
    ({ spice, at }: { spice: number; at: PieceId }, { name }) =>
      `had the Sandmaster find ${spice} more spice in ${name(at)}.`,
  ),
  traitorDeckSearched: event(
    'skills.rihani.standing',
    () => 'had the Rihani Decipherer look into the Traitor deck, which was then shuffled.',
  ),
  traitorSwapped: event(
    'skills.rihani.battle',
    ({ given }: { given: LeaderId }, { name }) =>
      `kept a new card, and shuffled the one for ${name(given)} into the Traitor deck.`,
  ),
  neitherTraitorKept: event('q.rihani-swap', () => 'kept neither card, and shuffled the Traitor deck.'),
  drewFromTraitorDeck: event('skills.rihani.battle', () => 'had the Rihani Decipherer draw from the Traitor deck.'),
  traitorsSeen: event(
    'skills.rihani.standing',
    ({ cards }: { cards: LeaderId[] }, { name }) => `saw ${inWords(cards.map(name))}.`,
  ),
  traitorsDrawn: event(
    'skills.rihani.battle',
    ({ cards }: { cards: LeaderId[] }, { name }) => `drew ${inWords(cards.map(name))}.`,
  ),
  savedToReserves: event(
    null,
    ({ seat, group }: { seat: Seat; group: Group }, wording) =>
      `had the Suk Graduate send ${describeGroup(wording, seat, group)} to reserves, not the Tanks.`,
  ),
  savedInPlace: event(
    'skills.suk.battle',
    ({ seat, group, at }: { seat: Seat; group: Group; at: PieceId }, wording) =>
      `had the Suk Graduate keep ${describeGroup(wording, seat, group)} alive in ${wording.name(at)}.`,
  ),
});
