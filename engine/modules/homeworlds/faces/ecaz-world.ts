import {
  AfterDiscard,
  allyOf,
  cardOf,
  distinct,
  Errands,
  gain,
  isDead,
  RevivableLeaders,
  sideOf,
  type CardId,
} from '../../../board/index.ts';
import { custody, DUKE, DukeBar, endTenure, handDuke, isBuried } from '../../../factions/duke/custody.ts';
import { LeadChooser } from '../../../factions/ecaz/joint-battle.ts';
import { sharedStrongholds } from '../../../factions/ecaz/occupy.ts';
import { ECAZ } from '../../../factions/ecaz/sheet.ts';
import {
  AfterStep,
  defineOption,
  defineRuling,
  illegal,
  seatedSchema,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Seated,
} from '../../../kernel/index.ts';
import { armsOf, Battle, OtherVictory, AfterPlayedCardDiscarded } from '../../../phases/index.ts';
import { isHigh, isLow, occupierOf, sideOccupies, worldOf, worldsInPlay } from '../worlds.ts';
import { faceEvents } from './events.ts';

const WORLD = 'ecaz-world';
const POISON_PRICE = 3;

const borrowedPoison: Ruling<'as-played' | 'as-printed'> = defineRuling({
  id: 'ecaz-world-poison',
  claim: 'q.ecaz-world-poison',
  question: 'Is Ecaz paid for Chemistry or Mirror Weapon played as poison?',
  readings: {
    'as-played': 'Yes, when it is discarded after that battle.',
    'as-printed': 'No: only cards that are always poison weapons pay.',
  },
  default: () => 'as-played',
  presets: { 'treachery-online': 'as-printed' },
});

const worldsCounted: Ruling<'one-faction' | 'two-worlds'> = defineRuling({
  id: 'ecaz-world-victory',
  claim: 'q.ecaz-world-victory',
  question: 'Do Kaitain and Salusa Secundus make the two worlds that Ecaz needs?',
  readings: {
    'one-faction': "No, they are one faction's.",
    'two-worlds': 'Yes, they are two worlds.',
  },
  default: () => 'one-faction',
  presets: { 'treachery-online': 'two-worlds' },
});

const dukeTaker: Ruling<'occupier-or-ally' | 'occupier'> = defineRuling({
  id: 'ecaz-world-duke',
  claim: 'q.ecaz-world-duke',
  question: 'Who gets Duke Vidal while the Ecaz world is occupied?',
  readings: {
    'occupier-or-ally': 'The occupier chooses itself or its ally, who holds him until the occupation ends.',
    occupier: 'The occupier, at once, through battles, until the occupation ends.',
  },
  default: () => 'occupier-or-ally',
  presets: { 'treachery-online': 'occupier' },
});

/** @rule ecaz-world.high-poison */
function payForPoison(game: Game, card: CardId): void {
  if (!isHigh(game, WORLD)) return;
  gain(game, ECAZ, POISON_PRICE);
  game.tell(ECAZ, faceEvents.poisonIncome({ spice: POISON_PRICE, card }));
}

function isPoisonWeapon(game: Game, card: CardId): boolean {
  return cardOf(game, card).classes.includes('poison-weapon');
}

/**
 * @rule ecaz-world.poison-kinds
 * @rule ecaz-world.high-poison
 */
const poisonIncome: Part = AfterDiscard.on((game, { card }) => {
  if (isPoisonWeapon(game, card)) payForPoison(game, card);
});

/** @rule q.ecaz-world-poison */
const borrowedIncome: Part = AfterPlayedCardDiscarded.on((game, { seat, card }) => {
  const battle = game.within(Battle);
  if (borrowedPoison.in(game) === 'as-printed' || isPoisonWeapon(game, card) || battle.plans[seat].weapon !== card)
    return;
  if (armsOf(game, { battle, seat }).weapon.classes.includes('poison-weapon')) payForPoison(game, card);
});

/**
 * @rule ecaz-world.high-victory
 * @rule q.ecaz-world-victory
 */
const conquest: Part = OtherVictory.on((scene, _query, outcome) => {
  if (outcome || !isHigh(scene, WORLD) || sharedStrongholds(scene).length === 0) return outcome;
  const natives = worldsInPlay(scene).flatMap(({ id, native }) => (sideOccupies(scene, ECAZ, id) ? native : []));
  const conquered = worldsCounted.in(scene) === 'two-worlds' ? natives : distinct(natives);
  return conquered.length >= 2 ? { winners: sideOf(scene, ECAZ), claim: 'ecaz-world.high-victory' } : null;
});

/** @rule ecaz-world.low */
const opponentPicks: Part = LeadChooser.on((scene, { opponent }, chooser) =>
  isLow(scene, WORLD) ? opponent : chooser,
);

/**
 * @rule duke.occupied-ecaz
 * @rule nexus-ecaz.cunning-timing.occupier
 * @rule duke.moritani-takes.limits
 */
const occupierFirst: Part = DukeBar.on((scene) =>
  occupierOf(scene, WORLD)
    ? illegal('duke.occupied-ecaz', 'Duke Vidal belongs to whoever occupies the Ecaz Homeworld.')
    : undefined,
);

/** @rule ecaz-world.occupied */
const PassDuke: FrameDef<Seated> = defineOption({
  kind: 'pass-duke',
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} may give Duke Vidal to their ally, or pass to keep him.`,
  stands: (scene, { seat }) => allyOf(scene, seat) !== null && custody.get(scene.table).holder === seat,
  form: { type: 'pass-duke', label: 'Give Duke Vidal to ally', claim: 'ecaz-world.occupied' },
  run: (game, { seat }) => handDuke(game, sideOf(game, seat)[1], 'occupier', 'ecaz-world.occupied'),
});

/**
 * It waits for a battle to end, since he may be in one of its plans.
 * @rule ecaz-world.occupied
 * @rule duke.occupied-ecaz
 * @rule q.ecaz-world-duke
 */
const followOccupier: Part = AfterStep.on((game) => {
  if (!worldOf(game, WORLD)) return;
  const occupier = occupierOf(game, WORLD);
  const { holder, tenure } = custody.get(game.table);
  const served = tenure === 'occupier' && holder !== null && sideOccupies(game, holder, WORLD);
  if (served || (!occupier && tenure !== 'occupier') || game.find(Battle)) return;
  if (!occupier) return endTenure(game, 'ecaz-world.occupied');
  if (isDead(game, DUKE) || isBuried(game)) return;
  handDuke(game, occupier, 'occupier', 'duke.occupied-ecaz');
  // A staged position has no turn yet for the question to rest on.
  if (game.state.stack.length > 0 && dukeTaker.in(game) === 'occupier-or-ally') game.push(PassDuke, { seat: occupier });
});

/**
 * @rule ecaz-world.occupied
 * @rule duke.availability.revival
 */
const occupierRevives: Part = RevivableLeaders.on((sight, _query, leaders) =>
  isDead(sight, DUKE) && sideOccupies(sight, sight.seat, WORLD) ? distinct([...leaders, DUKE]) : leaders,
);

export const ecazWorld: Part[] = [
  borrowedPoison,
  worldsCounted,
  dukeTaker,
  poisonIncome,
  borrowedIncome,
  conquest,
  opponentPicks,
  occupierFirst,
  PassDuke,
  followOccupier,
  occupierRevives,
  Errands.add({ kind: 'revival', has: (scene, seat) => isDead(scene, DUKE) && sideOccupies(scene, seat, WORLD) }),
];
