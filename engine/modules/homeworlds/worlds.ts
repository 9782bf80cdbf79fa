import * as z from 'zod';
import { sideOf, stackAt, type Group, type Stack, type TerritoryId } from '../../board/index.ts';
import {
  defineEffect,
  defineRuling,
  defineSlice,
  perRules,
  seatSchema,
  type EffectDef,
  type Part,
  type Ruled,
  type Rules,
  type Ruling,
  type Scene,
  type Seat,
  type Slice,
} from '../../kernel/index.ts';

export interface WorldSheet {
  id: TerritoryId;
  native: Seat;
  /** The least population at which it is high. */
  threshold: number;
  /** The native's dial bonus there, and its losses there to an explosion. */
  battle: { high: number; low: number };
  /** What the bank pays an occupier in each Spice Collection. */
  income: number;
}

function world(
  id: TerritoryId,
  native: Seat,
  threshold: number,
  high: number,
  low: number,
  income: number,
): WorldSheet {
  return { id, native, threshold, battle: { high, low }, income };
}

export const SALUSA = 'salusa-secundus';

/**
 * @rule homeworld.figures
 * @rule homeworld.figures.battle
 * @rule homeworld.figures.income
 */
const WORLDS: readonly WorldSheet[] = [
  world('caladan', 'atreides', 6, 2, 2, 2),
  world('giedi-prime', 'harkonnen', 7, 2, 2, 2),
  world('southern-hemisphere', 'fremen', 3, 2, 2, 0),
  world('junction', 'guild', 5, 2, 2, 2),
  world('wallach-ix', 'bene-gesserit', 11, 3, 2, 1),
  world('kaitain', 'emperor', 5, 2, 3, 2),
  world(SALUSA, 'emperor', 2, 3, 2, 0),
  world('ix', 'ixians', 5, 2, 2, 2),
  world('tleilax', 'tleilaxu', 9, 2, 2, 2),
  world('tupile', 'choam', 11, 2, 2, 2),
  world('richese-world', 'richese', 10, 2, 2, 1),
  world('ecaz-world', 'ecaz', 7, 2, 2, 2),
  world('grumman', 'moritani', 8, 2, 2, 2),
];

const southernIncome: Ruling<'nothing' | 'two'> = defineRuling({
  id: 'southern-income',
  claim: 'q.southern-income',
  question: 'What does the bank pay the occupier of Southern Hemisphere?',
  readings: {
    nothing: 'Nothing.',
    two: '2 spice.',
  },
  default: () => 'nothing',
});

const caladanFigure: Ruling<'two' | 'three'> = defineRuling({
  id: 'caladan-bonus',
  claim: 'q.caladan-bonus',
  question: "What is a high Caladan's battle figure?",
  readings: {
    two: '2, as on the card.',
    three: "3, as in the rulebook's example.",
  },
  default: () => 'two',
});

export const salusaAtTwo: Ruling<'unchanged' | 'high'> = defineRuling({
  id: 'salusa-at-two',
  claim: 'q.salusa-at-two',
  question: 'Which face does Salusa Secundus show with two Sardaukar there?',
  readings: {
    unchanged: 'Whichever was showing already.',
    high: 'The high face.',
  },
  default: () => 'unchanged',
  presets: { 'treachery-online': 'high' },
  formerly: 'high',
});

export const figureRulings: Part[] = [southernIncome, caladanFigure];

/** Set while Salusa Secundus shows its low face, under the reading that needs to remember it. */
export const SalusaLow: EffectDef = defineEffect('salusa-low', 'cleared');

const NATIVES = new Map(WORLDS.map(({ id, native }) => [id, native]));

/** Whether a stack stands on another faction's world. */
export function isAbroad({ seat, at }: Stack): boolean {
  return (NATIVES.get(at) ?? seat) !== seat;
}

/**
 * @rule homeworld.figures
 * @rule homeworld.module
 * @rule homeworld.figures.battle
 * @rule homeworld.figures.income
 */
function worldsUnder(rules: Rules): readonly WorldSheet[] {
  if (!rules.ruleset.modules.includes('homeworlds')) return [];
  return WORLDS.filter(({ id, native }) => rules.seats.includes(native) && isInThisGame(rules, id));
}

/**
 * @rule homeworld.emperor-basic
 * @rule deploy.native-deposit
 */
function isInThisGame({ advanced }: Rules, id: TerritoryId): boolean {
  return id !== SALUSA || advanced;
}

const sheets = perRules(worldsUnder);
const worldsById = perRules((rules) => new Map(sheets(rules).map((each) => [each.id, each])));

export function worldsInPlay({ rules }: Ruled): readonly WorldSheet[] {
  return sheets(rules);
}

export function worldOf(scene: Scene, id: TerritoryId): WorldSheet | undefined {
  return worldsById(scene.rules).get(id);
}

/** @rule q.southern-income */
export function incomeOf(scene: Scene, { id, income }: WorldSheet): number {
  return id === 'southern-hemisphere' && southernIncome.in(scene) === 'two' ? 2 : income;
}

/** @rule q.caladan-bonus */
export function battleFiguresOf(scene: Scene, { id, battle }: WorldSheet): WorldSheet['battle'] {
  return id === 'caladan' && caladanFigure.in(scene) === 'three' ? { ...battle, high: 3 } : battle;
}

/**
 * The least population at which a world is high, or would turn high, just now.
 * @rule q.salusa-at-two
 */
export function thresholdOf(scene: Scene, { id, threshold }: WorldSheet): number {
  return id === SALUSA && SalusaLow.has(scene) ? threshold + 1 : threshold;
}

/** The occupier of each world that has one. */
export const occupiers: Slice<Record<TerritoryId, Seat>> = defineSlice({
  id: 'occupiers',
  zone: 'table',
  schema: z.record(z.string(), seatSchema),
  initial: () => ({}),
});

export function occupierOf({ table }: Scene, id: TerritoryId): Seat | undefined {
  return occupiers.get(table)[id];
}

/** Whether a seat, or its ally, occupies a world. */
export function sideOccupies(scene: Scene, seat: Seat, id: TerritoryId): boolean {
  const occupier = occupierOf(scene, id);
  return occupier !== undefined && sideOf(scene, occupier).includes(seat);
}

/**
 * @rule homeworld.threshold-live
 * @rule homeworld.salusa-count
 * @rule deploy.threshold-moment
 */
export function populationOf(scene: Scene, { id, native }: WorldSheet, less: Group = { normal: 0, elite: 0 }): number {
  const { normal, elite } = stackAt(scene, native, id) ?? { normal: 0, elite: 0 };
  return elite - less.elite + (id === SALUSA ? 0 : normal - less.normal);
}

/**
 * Whether a world in play shows its high face or, given `less`, did before those forces came.
 * @rule homeworld.threshold
 * @rule homeworld.occupied-low
 * @rule grumman.threshold
 */
export function isHigh(scene: Scene, id: TerritoryId, less?: Group): boolean {
  const sheet = worldOf(scene, id);
  return (
    sheet !== undefined &&
    occupierOf(scene, id) === undefined &&
    populationOf(scene, sheet, less) >= thresholdOf(scene, sheet)
  );
}

export function isLow(scene: Scene, id: TerritoryId): boolean {
  return worldOf(scene, id) !== undefined && !isHigh(scene, id);
}
