import { cluesOf, drewCard, noted, nothingNew, showedCard, type Clues } from '../../board/clues.ts';
import type { auctionEvents } from './auctions/events.ts';
import type { battleCardEvents } from './battle-cards/events.ts';
import type { specialCardEvents } from './special-cards/events.ts';

const GIVEN = 'You handed it over';

export const clues: Clues = {
  ...cluesOf<typeof auctionEvents>('richese-auctions', {
    cacheSeen: (memory, data, by) => (by === 'richese' ? nothingNew : noted)(memory, data, by),
    cardPicked: (memory, { card }) => memory.seesLot(card, 'Auctioned face up'),
    unsoldTaken: (memory, _data, by) => memory.lotTo(by),
    unsoldRemoved: (memory) => memory.lotTo(null),
    blackMarketOffered: (memory, _terms, by) => memory.lotFrom(by),
    blackMarketChosen: (memory, { card }) => memory.seesLot(card, 'You sold it on the Black Market'),
    blackMarketDenied: (memory) => memory.lotBack(),
    blackMarketUnsold: (memory) => memory.lotBack(),
    blackMarketTakenBack: nothingNew,
    giftGiven: (memory, { ally }, by) => memory.passesUnseen(by, ally),
    giftReceived: (memory, { card }, by) => memory.passes(memory.other, by, card, GIVEN),
    purchasePaid: drewCard,
  }),
  ...cluesOf<typeof battleCardEvents>('richese-battle-cards', {
    snooperAdded: (memory, _data, by) => memory.hand(by).has(['portable-snooper'], 'Shown in battle'),
  }),
  ...cluesOf<typeof specialCardEvents>('richese-special-cards', {
    distransPlayed: (memory, { to }, by) => memory.passesUnseen(by, to),
    cardHandedOver: (memory, { card }, by) => memory.passes(by, memory.other, card, GIVEN),
    salvagePlayed: showedCard('Being played'),
    discardTaken(memory, { played }, by) {
      memory.hand(by).loses(played);
      memory.hand(by).draws();
    },
  }),
};
