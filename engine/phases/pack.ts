import { copyHidden, copyOwn, copyTable } from '../board/copy.ts';
import { FIRST_COMPONENTS } from '../board/first-components.ts';
import { hiddenShape, newHidden, newOwn, newTable, ownShape, PLAYER_CIRCLES, tableShape } from '../board/index.ts';
import { Invariants, type Game, type Pack, type World } from '../kernel/index.ts';
import { Battle, Plans, supportEscrow } from './battle/battle.ts';
import { Forfeit } from './battle/cards.ts';
import { battleUnderStorm } from './battle/fronts.ts';
import { keepWord } from './battle/keep-word.ts';
import { BattlePhase } from './battle/phase.ts';
import { explosionLeaders } from './battle/resolve.ts';
import { Auction, bidEscrow } from './bidding/auction.ts';
import { BiddingPhase, boughtInOrder } from './bidding/bidding.ts';
import { bidClock, callTimeOffer } from './bidding/clock.ts';
import { confirmPayment, Payment } from './bidding/payment.ts';
import { CharityClaim, CharityPhase } from './charity/charity.ts';
import { CollectionPhase, contestedIncome } from './collection/collection.ts';
import { bribeOffer, bribes } from './deals/bribes.ts';
import { conferOffer } from './deals/confer.ts';
import { MentatPhase } from './mentat/mentat.ts';
import { fallbackCount, simultaneousWin } from './mentat/victory.ts';
import { RevivalPhase } from './revival/revival.ts';
import { Placement } from './setup/placement.ts';
import { SetupPhase, shuffleDecks, TraitorChoice } from './setup/setup.ts';
import { DeclaredMove } from './shipment/move.ts';
import { allyOverlap, Mover } from './shipment/mover.ts';
import { ShipmentPhase } from './shipment/phase.ts';
import { fareEscrow, Receipt, Shipment } from './shipment/shipment.ts';
import { Blow, SpiceBlowPhase } from './spice-blow/blow.ts';
import { allianceOffers, Nexus } from './spice-blow/nexus.ts';
import { StormDials } from './storm/dials.ts';
import { firstStormDamage, startSector } from './storm/rulings.ts';
import { StormPhase } from './storm/storm.ts';
import { playGoesOn, Turns } from './turn.ts';

export const phasesPack: Pack = {
  id: 'phases',
  name: 'The turn',
  kind: 'core',
  parts: [
    Turns,
    Invariants.add(playGoesOn),
    SetupPhase,
    TraitorChoice,
    Placement,
    StormPhase,
    StormDials,
    SpiceBlowPhase,
    Blow,
    Nexus,
    allianceOffers,
    CharityPhase,
    CharityClaim,
    BiddingPhase,
    Auction,
    Payment,
    bidEscrow,
    confirmPayment,
    bidClock,
    callTimeOffer,
    RevivalPhase,
    ShipmentPhase,
    Mover,
    Shipment,
    Receipt,
    fareEscrow,
    DeclaredMove,
    BattlePhase,
    Battle,
    Plans,
    Forfeit,
    supportEscrow,
    keepWord,
    CollectionPhase,
    MentatPhase,
    startSector,
    firstStormDamage,
    boughtInOrder,
    allyOverlap,
    battleUnderStorm,
    explosionLeaders,
    contestedIncome,
    fallbackCount,
    simultaneousWin,
    bribes,
    bribeOffer,
    conferOffer,
  ],
};

export const dune: World = {
  seats: {
    min: 2,
    max: PLAYER_CIRCLES.length,
    claim: 'setup.players',
    placeOf: ({ players }, seat) => players[seat].circle,
  },
  table: { shape: tableShape, create: newTable, copy: copyTable },
  own: { shape: ownShape, create: newOwn, copy: copyOwn },
  hidden: { shape: hiddenShape, create: newHidden, copy: copyHidden },
  firstComponents: FIRST_COMPONENTS,
  begin(game: Game): void {
    shuffleDecks(game);
    game.push(Turns, null);
  },
};
