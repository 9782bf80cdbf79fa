import { gain, type TerritoryId } from '../../../board/index.ts';
import { MORITANI } from '../../../factions/moritani/sheet.ts';
import { TerrorBar } from '../../../factions/moritani/terror/entry.ts';
import { MayStackTerror, siteOfTerror } from '../../../factions/moritani/terror/placement.ts';
import { licenceOf, licensedSite, terrorStrongholds } from '../../../factions/moritani/terror/sites.ts';
import {
  buriedTerror,
  layTerror,
  liftTerror,
  stackSize,
  terrorFaces,
  terrorSigns,
  terrorSupply,
  type Terror,
} from '../../../factions/moritani/terror/stock.ts';
import {
  choice,
  defineOption,
  defineRuling,
  illegal,
  seatedSchema,
  type Fields,
  type FrameDef,
  type Game,
  type Part,
  type Refusal,
  type Ruling,
  type Scene,
  type Seated,
  type Sight,
} from '../../../kernel/index.ts';
import { AfterCollection } from '../../../phases/index.ts';
import { isHigh, isLow, sideOccupies, worldOf } from '../worlds.ts';
import { faceEvents } from './events.ts';

const WORLD = 'grumman';
const PAYMENT = 4;
const LEAST_INTRUDERS = 3;

const removalCustody: Ruling<'unavailable' | 'to-supply' | 'out-of-game'> = defineRuling({
  id: 'grumman-removal',
  claim: 'grumman.removal-custody',
  question: 'Where does a Terror token go when Grumman takes it off the board?',
  readings: {
    unavailable: 'Nothing says, so the removal cannot be made.',
    'to-supply': 'Back to the hidden supply.',
    'out-of-game': 'Out of the game, unrevealed.',
  },
  default: () => 'unavailable',
  presets: { 'treachery-online': 'to-supply' },
});

const stacking: Ruling<'collection' | 'mentat'> = defineRuling({
  id: 'grumman-stacking',
  claim: 'q.grumman-stacking',
  question: 'When does Grumman stack a Terror token, and does stacking pay?',
  readings: {
    collection: 'In Spice Collection, for 4 spice.',
    mentat: 'Unpaid, as the Mentat placement. In Collection any number of tokens may be removed, for 4 spice each.',
  },
  default: () => 'collection',
  presets: { 'treachery-online': 'mentat' },
});

interface Operation {
  remove: boolean;
  token: Terror;
  at: TerritoryId;
  licensed?: boolean;
}

/**
 * @rule grumman.add
 * @rule grumman.add.sites
 */
function stackedStrongholds(scene: Scene): TerritoryId[] {
  return terrorStrongholds(scene).filter((land) => stackSize(scene, land) > 0);
}

/**
 * @rule grumman.add
 * @rule grumman.removal-custody
 */
function operationRefusal(sight: Sight, operation: 'add' | 'remove'): Refusal | undefined {
  if (operation === 'add' && stacking.in(sight) === 'mentat')
    return illegal('q.grumman-stacking', 'Tokens are stacked in the Mentat Pause.');
  if (operation === 'add' && stackedStrongholds(sight).length === 0)
    return illegal('grumman.add', 'No stronghold has a Terror token.');
  if (operation === 'add')
    return terrorSupply(sight).length > 0 ? undefined : illegal('grumman.add', 'No token is left in supply.');
  if (removalCustody.in(sight) !== 'unavailable') return undefined;
  return illegal(
    'grumman.removal-custody',
    'No source says where a removed token goes, so removal is unavailable unless a reading is switched on.',
  );
}

/** @rule grumman.add */
function* operationFields(sight: Sight): Fields<Operation> {
  const claim = 'grumman.add';
  const names = { add: 'Add a token to a stack', remove: 'Take a token off the board' };
  const operation = yield* choice({
    name: 'operation',
    label: 'Operation',
    claim,
    values: ['add', 'remove'] as const,
    names,
    check: (each) => operationRefusal(sight, each),
  });
  const remove = operation === 'remove';
  /** @rule grumman.add.sites */
  const values = remove ? Object.values(terrorFaces.get(sight.own)).flat() : terrorSupply(sight);
  const token = yield* choice({
    name: 'token',
    label: 'Token',
    claim,
    of: 'terror',
    values,
    outside: `That token is not ${remove ? 'on the board' : 'in supply'}.`,
  });
  const site = remove ? undefined : yield* licensedSite(sight);
  if (site) return { remove, token, at: site, licensed: true };
  const sites = remove ? [siteOfTerror(sight, token) as TerritoryId] : stackedStrongholds(sight);
  return {
    remove,
    token,
    at: yield* choice({
      name: 'at',
      label: 'In',
      claim,
      of: 'territory',
      values: sites,
      outside: 'That takes a stronghold with a Terror token.',
    }),
  };
}

/** @rule grumman.removal-custody */
function removeToken(game: Game, { token, at }: Operation): void {
  const own = game.own(MORITANI);
  liftTerror(game, at, terrorFaces.get(own)[at].indexOf(token));
  if (removalCustody.in(game) === 'out-of-game') buriedTerror.get(own).push(token);
}

/**
 * @rule grumman.add
 * @rule grumman.one-operation
 * @rule grumman.not-desert
 * @rule q.grumman-stacking
 */
function operate(game: Game, { seat }: Seated, operation: Operation): void {
  const { remove, token, at, licensed } = operation;
  if (licensed) licenceOf(game)?.spend(game);
  if (remove) removeToken(game, operation);
  else layTerror(game, at, token);
  gain(game, seat, PAYMENT);
  game.tell(seat, (remove ? faceEvents.terrorRemoved : faceEvents.terrorAdded)({ at, spice: PAYMENT }));
  if (stacking.in(game) === 'mentat') game.push(Operate, { seat });
}

const Operate: FrameDef<Seated> = defineOption({
  kind: 'grumman',
  schema: seatedSchema,
  title: () => `With Grumman high, Moritani may stack or remove a Terror token, for ${PAYMENT} spice from the bank.`,
  /**
   * @rule grumman.threshold
   * @rule grumman.one-operation
   */
  stands: (scene) =>
    isHigh(scene, WORLD) &&
    (removalCustody.in(scene) === 'unavailable'
      ? stacking.in(scene) === 'collection' && stackedStrongholds(scene).length > 0
      : Object.keys(terrorSigns.get(scene.table).stacks).length > 0),
  form: { type: 'grumman', label: 'Stack or remove Terror', claim: 'grumman.one-operation', fields: operationFields },
  run: operate,
});

/** @rule grumman.after-ecaz */
const offerOperation: Part = AfterCollection.on((game) => {
  if (worldOf(game, WORLD)) game.push(Operate, { seat: MORITANI });
}, 'last');

/**
 * @rule grumman.low-entry
 * @rule grumman.low-count
 */
const needsThree: Part = TerrorBar.on((scene, { forces }) =>
  isLow(scene, WORLD) && forces < LEAST_INTRUDERS
    ? illegal('grumman.low-entry', `With Grumman low, Terror needs an entry of ${LEAST_INTRUDERS} forces.`)
    : undefined,
);

/** @rule grumman.occupied */
const sparesOccupier: Part = TerrorBar.on((scene, { entrant }) =>
  sideOccupies(scene, entrant, WORLD)
    ? illegal('grumman.occupied', 'Terror has no hold on those who occupy Grumman.')
    : undefined,
);

/** @rule q.grumman-stacking */
const stackByPlacement: Part = MayStackTerror.on(
  (scene, _query, may) => may || (stacking.in(scene) === 'mentat' && isHigh(scene, WORLD)),
);

export const grumman: Part[] = [
  removalCustody,
  stacking,
  stackByPlacement,
  Operate,
  offerOperation,
  needsThree,
  sparesOccupier,
];
