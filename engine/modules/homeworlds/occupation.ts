import * as z from 'zod';
import {
  allyOf,
  countSchema,
  gain,
  isPresent,
  Losses,
  occupants,
  occupies,
  omit,
  pay,
  sideOf,
  spendable,
  stormOrder,
  type TerritoryId,
} from '../../board/index.ts';
import {
  AfterStep,
  amount,
  defineOption,
  defineRuling,
  Invariants,
  seatSchema,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
  type Seated,
} from '../../kernel/index.ts';
import {
  AfterCollection,
  AfterPhase,
  BeforeSpoils,
  BeforeVictoryCheck,
  countIncome,
  opponentOf,
} from '../../phases/index.ts';
import { worldEvents } from './events.ts';
import { incomeOf, isAbroad, occupierOf, occupiers, worldOf, worldsInPlay, type WorldSheet } from './worlds.ts';

const occupationTerm: Ruling<'until-gone' | 'alone-until-gone' | 'printed' | 'lapses-if-contested'> = defineRuling({
  id: 'occupation',
  claim: 'q.occupation',
  question: "When does the occupation of another faction's Homeworld begin and end?",
  readings: {
    'until-gone': 'It begins by beating the native or being alone there, and lasts until the last force has gone.',
    'alone-until-gone': 'It begins only by being alone there, and lasts until the last force has gone.',
    printed: 'It begins by being alone there, or by being there as a turn ends, and lasts for that turn.',
    'lapses-if-contested':
      'It begins by being alone there, and ends when the native is alone there, or at a Mentat Pause when the occupier is not.',
  },
  default: () => 'until-gone',
  presets: { 'treachery-online': 'lapses-if-contested' },
});

function setOccupier(game: Game, id: TerritoryId, seat: Seat | undefined, claim: string): void {
  const record = occupiers.get(game.table);
  const previous = record[id];
  if (previous === seat) return;
  if (seat) record[id] = seat;
  else occupiers.set(game.table, omit(record, id));
  game.tell(
    seat ?? previous,
    seat ? worldEvents.occupied({ world: id }, claim) : worldEvents.occupationEnded({ world: id }, claim),
  );
}

/** The worlds that have an invader or an occupier. */
function worldsAtStake(scene: Scene): WorldSheet[] {
  const places = Object.keys(occupiers.get(scene.table));
  for (const stack of scene.table.forces) if (isAbroad(stack)) places.push(stack.at);
  return places.length === 0 ? [] : worldsInPlay(scene).filter(({ id }) => places.includes(id));
}

/**
 * @rule homeworld.occupier-alone
 * @rule homeworld.occupier-stays
 * @rule q.occupation
 */
const watchWorlds: Part = AfterStep.on((game) => {
  const worlds = worldsAtStake(game);
  if (worlds.length === 0) return;
  // Forces that a battle has yet to take were never really alone.
  if (game.find(Losses) || game.pushed.some(({ kind }) => kind === Losses.kind)) return;
  const term = occupationTerm.in(game);
  for (const { id, native } of worlds) {
    const there = occupants(game, id);
    const occupier = occupierOf(game, id);
    if (there.length === 1 && there[0] !== native) setOccupier(game, id, there[0], 'homeworld.occupier-alone');
    else if (occupier && !there.includes(occupier) && (term === 'until-gone' || term === 'alone-until-gone'))
      setOccupier(game, id, undefined, 'homeworld.occupier-stays');
    else if (there.length === 1 && term === 'lapses-if-contested') setOccupier(game, id, undefined, 'q.occupation');
  }
});

/**
 * @rule homeworld.occupier-victory
 * @rule q.occupation
 */
const afterVictory: Part = BeforeSpoils.on((game, battle) => {
  const { territory: id, winner } = battle;
  if (winner === null || occupationTerm.in(game) !== 'until-gone' || occupierOf(game, id)) return;
  if (worldOf(game, id)?.native === opponentOf(battle, winner) && occupies(game, winner, id))
    setOccupier(game, id, winner, 'homeworld.occupier-victory');
});

/** @rule q.occupation */
const lapse: Part = BeforeVictoryCheck.on((game) => {
  if (occupationTerm.in(game) !== 'lapses-if-contested') return;
  for (const { id } of worldsInPlay(game)) {
    if (occupants(game, id).length !== 1) setOccupier(game, id, undefined, 'q.occupation');
  }
}, 'upkeep');

/**
 * @rule homeworld.occupier-boundary
 * @rule q.occupation
 */
const atTurnEnd: Part = AfterPhase.on((game, phase) => {
  if (phase !== 'mentat' || occupationTerm.in(game) !== 'printed') return;
  for (const { id, native } of worldsInPlay(game)) {
    const visitors = stormOrder(game).filter((seat) => seat !== native && isPresent(game, seat, id));
    setOccupier(
      game,
      id,
      visitors.find((seat) => seat === occupierOf(game, id)) ?? visitors[0],
      'homeworld.occupier-boundary',
    );
  }
});

/** @rule homeworld.occupied-share */
const Share: FrameDef<Seated & { spice: number }> = defineOption({
  kind: 'share-income',
  schema: z.strictObject({ seat: seatSchema, spice: countSchema }),
  title: ({ rules }, { seat, spice }) => `${rules.name(seat)} may pass up to ${spice} spice of that to their ally.`,
  stands: (scene, { seat }) => allyOf(scene, seat) !== null,
  form: {
    type: 'share-income',
    label: 'Pass spice to ally',
    claim: 'homeworld.occupied-share',
    fields: ({ own }, spice: number) =>
      amount({
        name: 'spice',
        label: 'Spice',
        claim: 'homeworld.occupied-share',
        min: 1,
        max: Math.min(spice, spendable(own)),
      }),
  },
  params: (_game, { spice }) => spice,
  run(game, { seat }, spice) {
    const [, ally] = sideOf(game, seat);
    pay(game, seat, spice);
    gain(game, ally, spice);
    game.tell(seat, worldEvents.incomeShared({ spice, ally }));
  },
});

/** Pays a world's occupier, if it has one, which may then share the spice with its ally. */
export function payOccupier(game: Game, id: TerritoryId, spice: number, claim: string): void {
  const seat = occupierOf(game, id);
  if (!seat || spice === 0) return;
  gain(game, seat, spice);
  game.tell(seat, worldEvents.occupierIncome({ spice, world: id }, claim));
  game.push(Share, { seat, spice });
}

/**
 * @rule homeworld.occupied-income
 * @rule southern-hemisphere.occupied
 * @rule southern-hemisphere.occupied.sources
 */
const payIncomes: Part = AfterCollection.on((game) => {
  for (const sheet of worldsInPlay(game)) {
    const [id, income] = [sheet.id, incomeOf(game, sheet)];
    payOccupier(game, id, income, 'homeworld.occupied-income');
    const occupier = occupierOf(game, id);
    if (occupier) countIncome(game, occupier, income);
  }
}, 'income');

function strayOccupier(game: Game): string | undefined {
  const stray = Object.entries(occupiers.get(game.table)).find(
    ([id, seat]) => (worldOf(game, id)?.native ?? seat) === seat,
  );
  return stray && `"${stray[0]}" cannot be occupied by ${stray[1]}`;
}

export const occupation: Part[] = [
  occupiers,
  occupationTerm,
  watchWorlds,
  afterVictory,
  lapse,
  atTurnEnd,
  Share,
  payIncomes,
  Invariants.add(strayOccupier),
];
