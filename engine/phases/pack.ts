import { copyHidden, copyOwn, copyTable } from '../board/copy.ts';
import { FIRST_CAUSES } from '../board/first-causes.ts';
import { FIRST_COMPONENTS } from '../board/first-components.ts';
import { hiddenShape, newHidden, newOwn, newTable, ownShape, PLAYER_CIRCLES, tableShape } from '../board/index.ts';
import { Invariants, type Game, type Pack, type World } from '../kernel/index.ts';
import { Battle, Plans, PlansFirst, supportEscrow } from './battle/battle.ts';
import { Forfeit } from './battle/cards.ts';
import { battleEvents } from './battle/events.ts';
import { Battlefield, splitForces } from './battle/field.ts';
import { lossChoice } from './battle/plan-form.ts';
import { battleUnderStorm } from './battle/fronts.ts';
import { keepWord, Planning } from './battle/keep-word.ts';
import { BattlePhase } from './battle/phase.ts';
import { explosionLeaders } from './battle/resolve.ts';
import { Auction, bidEscrow } from './bidding/auction.ts';
import { BiddingPhase, boughtInOrder } from './bidding/bidding.ts';
import { bidClock, callTimeOffer } from './bidding/clock.ts';
import { biddingEvents } from './bidding/events.ts';
import { confirmPayment, Payment } from './bidding/payment.ts';
import { CharityClaim, CharityPhase, ClaimedCharity } from './charity/charity.ts';
import { charityEvents } from './charity/events.ts';
import { collectionEffects, CollectionPhase, contestedIncome } from './collection/collection.ts';
import { collectionEvents } from './collection/events.ts';
import { bribeOffer, bribes, pauseBribes } from './deals/bribes.ts';
import { conferOffer } from './deals/confer.ts';
import { dealEvents } from './deals/events.ts';
import { turnEvents } from './events.ts';
import { mentatEvents } from './mentat/events.ts';
import { MentatPhase } from './mentat/mentat.ts';
import { victoryVariants } from './mentat/variants.ts';
import { fallbackCount, simultaneousWin } from './mentat/victory.ts';
import { revivalEvents } from './revival/events.ts';
import { leaderGate, rememberRound } from './revival/leaders.ts';
import { RevivalPhase } from './revival/revival.ts';
import { setupEvents } from './setup/events.ts';
import { Placement } from './setup/placement.ts';
import { SetupPhase, shuffleDecks, TraitorChoice } from './setup/setup.ts';
import { shipmentEvents } from './shipment/events.ts';
import { DeclaredMove } from './shipment/move.ts';
import { allyOverlap, HasMoved, Mover, TurnPutOff } from './shipment/mover.ts';
import { ShipmentPhase } from './shipment/phase.ts';
import { fareEscrow, Receipt, Shipment, ShippedToAlly } from './shipment/shipment.ts';
import { Blow, SpiceBlowPhase } from './spice-blow/blow.ts';
import { blowEvents } from './spice-blow/events.ts';
import { allianceOffers, Nexus } from './spice-blow/nexus.ts';
import { StormDials } from './storm/dials.ts';
import { stormEvents } from './storm/events.ts';
import { firstStormDamage, startSector } from './storm/rulings.ts';
import { StormPhase } from './storm/storm.ts';
import { stop } from './stop.ts';
import { playGoesOn, Turns } from './turn.ts';

export const phasesPack: Pack = {
  id: 'phases',
  name: 'The turn',
  kind: 'core',
  parts: [
    Turns,
    ...stop,
    turnEvents,
    Invariants.add(playGoesOn),
    SetupPhase,
    TraitorChoice,
    Placement,
    setupEvents,
    StormPhase,
    StormDials,
    stormEvents,
    SpiceBlowPhase,
    Blow,
    Nexus,
    allianceOffers,
    blowEvents,
    CharityPhase,
    CharityClaim,
    ClaimedCharity,
    charityEvents,
    BiddingPhase,
    Auction,
    Payment,
    bidEscrow,
    confirmPayment,
    bidClock,
    callTimeOffer,
    biddingEvents,
    RevivalPhase,
    rememberRound,
    revivalEvents,
    ShipmentPhase,
    Mover,
    Shipment,
    Receipt,
    fareEscrow,
    HasMoved,
    TurnPutOff,
    ShippedToAlly,
    shipmentEvents,
    DeclaredMove,
    battleEvents,
    Battlefield,
    Planning,
    PlansFirst,
    BattlePhase,
    Battle,
    Plans,
    Forfeit,
    supportEscrow,
    keepWord,
    CollectionPhase,
    ...collectionEffects,
    collectionEvents,
    MentatPhase,
    mentatEvents,
    startSector,
    firstStormDamage,
    boughtInOrder,
    allyOverlap,
    battleUnderStorm,
    explosionLeaders,
    contestedIncome,
    fallbackCount,
    simultaneousWin,
    ...victoryVariants,
    bribes,
    pauseBribes,
    leaderGate,
    splitForces,
    lossChoice,
    bribeOffer,
    conferOffer,
    dealEvents,
  ],
};

export const dune: World = {
  seats: {
    min: 2,
    max: PLAYER_CIRCLES.length,
    claim: 'setup.players',
    placeOf: ({ players }, seat) => players[seat].circle,
    areFixed: ({ phase }) => phase !== 'setup',
  },
  table: { shape: tableShape, create: newTable, copy: copyTable },
  own: { shape: ownShape, create: newOwn, copy: copyOwn },
  hidden: { shape: hiddenShape, create: newHidden, copy: copyHidden },
  firstComponents: FIRST_COMPONENTS,
  firstCauses: FIRST_CAUSES,
  begin(game: Game): void {
    shuffleDecks(game);
    game.push(Turns, null);
  },
};
