import { counted, type CardId, type PieceId, type TerritoryId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';

export const faceEvents = defineEvents('homeworlds-faces', {
  incomeHalved: event(
    null,
    ({ kept, world }: { kept: number; world: TerritoryId }, { name }) =>
      `kept only ${kept} of that, with ${name(world)} low.`,
  ),
  reinforced: event('caladan.high', ({ to }: { to: PieceId }, { name }) => `added a force in ${name(to)}.`),
  auctionCardSeen: event(
    'caladan.occupied',
    ({ card }: { card: CardId }, { name }) => `saw that the card is ${name(card)}.`,
  ),
  poisonIncome: event(
    'ecaz-world.high-poison',
    ({ spice, card }: { spice: number; card: CardId }, { name }) =>
      `took ${spice} spice for the discarded ${name(card)}.`,
  ),
  collectionBonus: event(
    'giedi-prime.high',
    ({ spice }: { spice: number }) => `took ${spice} more spice for Giedi Prime.`,
  ),
  noRoomForBonusCard: event('giedi-prime.occupied', () => 'had no room for the bonus card.'),
  terrorAdded: event(
    'grumman.add',
    ({ at, spice }: { at: TerritoryId; spice: number }, { name }) =>
      `added a Terror token in ${name(at)}, and took ${spice} spice.`,
  ),
  terrorRemoved: event(
    'grumman.add',
    ({ at, spice }: { at: TerritoryId; spice: number }, { name }) =>
      `took a Terror token from ${name(at)}, and took ${spice} spice.`,
  ),
  passageOffered: event(
    'junction.high',
    ({ to, rate }: { to: Seat; rate: 'half' | 'full' }, { name }) => `offered ${name(to)} passage at ${rate} price.`,
  ),
  paidToDiscard: event(
    'kaitain.high',
    ({ spice, card }: { spice: number; card: CardId }, { name }) => `paid ${spice} spice to discard ${name(card)}.`,
  ),
  revivalIncomeLost: event(
    'tleilax.low',
    () => "could earn nothing from others' free revivals this turn, with Tleilax low.",
  ),
  inspected: event(
    'tupile.low',
    ({ target, kind }: { target: Seat; kind: 'weapon' | 'defense' }, { name }) =>
      `looked into the spice and ${kind}s of ${name(target)}.`,
  ),
  meansShown: event(
    'tupile.low',
    ({ spice, cards, kind }: { spice: number; cards: number; kind: 'weapon' | 'defense' }) =>
      `had ${spice} spice and ${counted(cards, kind)}.`,
  ),
  handLimitRestored: event('tupile.occupied', ({ limit }: { limit: number }) => `may hold only ${limit} cards again.`),
  discardedDown: event('tupile.occupied', ({ card }: { card: CardId }, { name }) => `discarded ${name(card)}.`),
});
