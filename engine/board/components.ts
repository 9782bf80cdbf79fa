import {
  defineComponents,
  defineModifier,
  defineRegistry,
  type Components,
  type Game,
  type Hidden,
  type Modifier,
  type Own,
  type Part,
  type Registry,
  type Ruled,
  type Rules,
  type Seat,
  type Table,
} from '../kernel/index.ts';
import { PIECES, PLAYER_CIRCLES, STORM_START } from './map.ts';
import { byHome, homesOf, RESERVES } from './reserves.ts';
import { Cards, ExtraCopies, Factions, FORCES_PER_FACTION, leaderDiscs, Leaders, type CardSheet } from './sheets.ts';
import { WORM, type CardId, type Group, type LeaderId, type Player, type SpiceCard, type Stack } from './zones.ts';

const WORMS = 6;

export const SPICE_CARDS: readonly SpiceCard[] = [
  ...PIECES.filter(({ blow }) => blow > 0).map(({ id }) => id),
  ...new Array<SpiceCard>(WORMS).fill(WORM),
];

export const ExtraSpiceCards: Registry<SpiceCard> = defineRegistry('extra-spice-cards');
/** Traitor cards that name no leader's disc. */
export const ExtraTraitorCards: Registry<string> = defineRegistry('extra-traitor-cards');

/** Treachery cards that start outside the deck, and the pile in which those that have not left wait. */
export interface CardsApart {
  cards: readonly CardId[];
  pile(game: Game): CardId[];
}

export const PilesApart: Registry<CardsApart> = defineRegistry('piles-apart');

const spiceStock: Components<SpiceCard> = defineComponents('Spice card', (rules) => [
  ...SPICE_CARDS,
  ...rules.all(ExtraSpiceCards),
]);
const treacheryStock: Components<CardId> = defineComponents('Treachery card', (rules) =>
  treacheryCards(rules).concat(...rules.all(PilesApart).map(({ cards }) => cards)),
);
const traitorStock: Components<LeaderId> = defineComponents('Traitor card', (rules) => {
  const dealt = rules.all(Leaders).filter(({ aside }) => !aside);
  return dealt.map(({ id }) => id).concat(rules.all(ExtraTraitorCards));
});

export const boardComponents: Part[] = [spiceStock, treacheryStock, traitorStock, leaderDiscs];

/**
 * @rule discovery.module
 */
export function spiceCards(rules: Rules): SpiceCard[] {
  return spiceStock.in(rules);
}

/**
 * The deck, and the cards that start apart from it.
 * @rule richese.cache
 */
export function everyTreacheryCard(rules: Rules): CardId[] {
  return treacheryStock.in(rules);
}

/** The sheet of each card that this game has a copy of. */
export function cardsInPlay(rules: Rules): readonly CardSheet[] {
  const present = everyTreacheryCard(rules);
  return rules.all(Cards).filter(({ id }) => present.includes(id));
}

/**
 * @rule setup.decks
 * @rule ecaz-cards.module
 * @rule e1.deck
 * @rule q.harvester-count
 * @rule e2.cards.weapons
 * @rule e2.cards.karama
 */
export function treacheryCards(rules: Rules): CardId[] {
  const printed: CardId[] = [];
  for (const { id, copies } of rules.all(Cards)) for (let copy = 0; copy < copies; copy++) printed.push(id);
  return printed.concat(rules.all(ExtraCopies));
}

/**
 * @rule setup.traitor-deal
 * @rule choam.auditor.setup
 */
export function traitorCards(rules: Rules): LeaderId[] {
  return traitorStock.in(rules);
}

/** Whether a seat's starred tokens are told apart even in the Basic game. */
export const HasStarredInBasic: Modifier<Seat, boolean, Ruled> = defineModifier('any', 'HasStarredInBasic');

/** @rule setup.forces */
export function allForces(rules: Rules, seat: Seat): Group {
  const elite =
    rules.advanced || HasStarredInBasic.apply({ rules }, seat, false)
      ? (rules.get(Factions, seat).elite?.count ?? 0)
      : 0;
  return { normal: FORCES_PER_FACTION - elite, elite };
}

function newPlayer(rules: Rules, seat: Seat): Player {
  const tanks = { normal: 0, elite: 0 };
  return {
    // Until set-up spreads the seats round the board.
    circle: PLAYER_CIRCLES[rules.seats.indexOf(seat)],
    reserves: homesOf({ rules }, seat).includes(RESERVES) ? allForces(rules, seat) : { normal: 0, elite: 0 },
    tanks,
    ally: null,
    alliedOn: 0,
    bribes: 0,
    shownTraitors: [],
  };
}

function worldStacks(rules: Rules, seat: Seat): Stack[] {
  return byHome({ rules }, seat, allForces(rules, seat)).flatMap(({ at, normal, elite }) =>
    at === RESERVES ? [] : { seat, at, normal, elite, advisors: false },
  );
}

/** @rule duke.setup */
function leadersAside(rules: Rules): LeaderId[] {
  return rules.all(Leaders).flatMap(({ id, aside }) => (aside ? id : []));
}

export function newTable(rules: Rules): Omit<Table, 'effects' | 'packs'> {
  return {
    turn: 1,
    phase: 'setup',
    storm: STORM_START,
    dialers: rules.seats.slice(0, 2),
    shieldWall: true,
    players: Object.fromEntries(rules.seats.map((seat) => [seat, newPlayer(rules, seat)])),
    forces: rules.seats.flatMap((seat) => worldStacks(rules, seat)),
    spice: [],
    worms: [],
    spiceDiscards: [],
    lastBlows: rules.advanced ? [null, null] : [null],
    lastDiscard: null,
    removedCards: [],
    deadLeaders: [],
    asideLeaders: leadersAside(rules),
    deaths: {},
    fought: {},
    outcome: null,
  };
}

/**
 * @rule duke.setup
 * @rule ecaz.leaders
 */
function startingLeaders(rules: Rules, seat: Seat): Own['leaders'] {
  return rules
    .all(Leaders)
    .filter(({ faction, aside }) => faction === seat && !aside)
    .map(({ id }) => id);
}

export function newOwn(rules: Rules, seat: Seat): Omit<Own, 'packs'> {
  const leaders = startingLeaders(rules, seat);
  return { spice: 0, hand: [], traitors: [], leaders, buried: [], aid: 0, escrow: { spice: 0, cards: [] } };
}

/**
 * The decks, in a fixed order: set-up shuffles them, and a staged position leaves them so.
 * @rule setup.decks
 */
export function newHidden(rules: Rules): Omit<Hidden, 'packs'> {
  return {
    treacheryDeck: treacheryCards(rules),
    treacheryDiscards: [],
    row: [],
    spiceDeck: spiceCards(rules),
    traitorDeck: traitorCards(rules),
  };
}
