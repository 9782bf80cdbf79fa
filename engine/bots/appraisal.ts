import {
  cardOf,
  CITIES,
  distanceAhead,
  holdsAlly,
  inStorm,
  isActive,
  isAnnex,
  isSheltered,
  isStronghold,
  occupants,
  occupiesCity,
  piece,
  POLAR_SINK,
  sideOf,
  sizeOf,
  stackAt,
  stacksIn,
  territory,
  territoryOf,
  type CardId,
  type Group,
  type PieceId,
  type Stack,
  type TerritoryId,
} from '../board/index.ts';
import { KARAMA } from '../cards/karama/card.ts';
import { BENE_GESSERIT } from '../factions/bene-gesserit/sheet.ts';
import { CHOAM } from '../factions/choam/sheet.ts';
import { EMPEROR } from '../factions/emperor/sheet.ts';
import { FREMEN } from '../factions/fremen/sheet.ts';
import { nextStorm } from '../factions/fremen/storm-deck.ts';
import { GUILD } from '../factions/guild/sheet.ts';
import { IXIANS } from '../factions/ixians/sheet.ts';
import type { Scene, Seat } from '../kernel/index.ts';
import { CISTERN, ORGIZ } from '../modules/discoveries/catalog.ts';
import { buriedSites, locations } from '../modules/discoveries/state.ts';
import { worldsInPlay } from '../modules/homeworlds/worlds.ts';
import {
  collectionRate,
  goalOf,
  hasDefaultVictory,
  lastTurn,
  strongholdsOf,
  victoryCount,
  victoryLands,
} from '../phases/index.ts';
import { isFriend, type Mind } from './mind.ts';
import { weightsOf } from './weights.ts';

/** A rough fighting strength, in ordinary forces. */
export function mightOf({ normal, elite }: Group): number {
  return normal + 2 * elite;
}

/** As `mightOf`, but a Suboid is half a force. */
export function mightOfStacks(stacks: readonly Pick<Stack, 'seat' | 'normal' | 'elite'>[]): number {
  let might = 0;
  for (const stack of stacks) might += mightOf(stack) - (stack.seat === IXIANS ? stack.normal / 2 : 0);
  return Math.ceil(might);
}

export function ownMight(mind: Mind, land: TerritoryId): number {
  return mightOfStacks(stacksIn(mind, land, mind.seat).filter(isActive));
}

export function enemyMight(mind: Mind, land: TerritoryId): number {
  return land === POLAR_SINK
    ? 0
    : mightOfStacks(stacksIn(mind, land).filter((stack) => isActive(stack) && !isFriend(mind, stack.seat)));
}

export function countsForVictory(scene: Scene, land: TerritoryId): boolean {
  return victoryLands(scene).includes(land);
}

/** Where to go to hold a territory, which may span sectors: out of the storm if it can be. */
export function footholdIn(scene: Scene, land: TerritoryId): PieceId {
  const { pieces } = territory(land);
  return pieces.find((at) => !inStorm(scene, at)) ?? pieces[0];
}

/** The Guild wins a game that nobody else does, unless the table plays without that rule. */
export function winsStalemate(scene: Scene, seat: Seat): boolean {
  return seat === GUILD && hasDefaultVictory(scene);
}

/** Who wins if the last turn decides nothing: the Guild or, without them, the Fremen. */
export function heirOf(scene: Scene): Seat | undefined {
  return hasDefaultVictory(scene) ? [GUILD, FREMEN].find((seat) => scene.rules.seats.includes(seat)) : undefined;
}

/** The turns after this one. */
export function turnsLeft(scene: Scene): number {
  return lastTurn(scene) - scene.table.turn;
}

/** Whether a bot knows that this turn is its last chance, and saves nothing for another. */
export function isAllIn(mind: Mind): boolean {
  return mind.calculates && turnsLeft(mind) === 0;
}

/** Stopping a rival on the last turn would only hand the game to another, who wins by default. */
export function gainsNothingByBlocking(mind: Mind): boolean {
  const heir = isAllIn(mind) ? heirOf(mind) : undefined;
  return heir !== undefined && !isFriend(mind, heir);
}

/** Whether others pay this faction, so that it is seldom short of spice. */
export function hasIncome(seat: Seat): boolean {
  return seat === EMPEROR || seat === GUILD || seat === CHOAM;
}

/** How many more strongholds a seat's side needs. */
export function shortfall(scene: Scene, seat: Seat): number {
  const side = sideOf(scene, seat);
  return goalOf(scene, side).strongholds - strongholdsOf(scene, side).length;
}

/** How many more strongholds a seat's side would need, if it won every battle that it now stands in. */
export function shortfallIfVictorious(scene: Scene, seat: Seat): number {
  const side = sideOf(scene, seat);
  const entered = victoryLands(scene).filter((land) => occupants(scene, land).some((each) => side.includes(each)));
  const offBoard = victoryCount(scene, side) - strongholdsOf(scene, side).length;
  return goalOf(scene, side).strongholds - entered.length - offBoard;
}

/** The chance that the next storm sweeps a piece. */
export function stormRisk(mind: Mind, at: PieceId): number {
  if (isSheltered(mind, at)) return 0;
  const ahead = distanceAhead(mind.table.storm, piece(at).sector);
  const foreseen = nextStorm.get(mind.own);
  if (typeof foreseen === 'number') return ahead <= foreseen ? 1 : 0;
  return [1, 1, 0.85, 0.6, 0.35, 0.15][ahead - 1] ?? 0;
}

function tokenSites({ table }: Scene): PieceId[] {
  return buriedSites.get(table) ?? [];
}

/** What is left at home when the rest go for the win. */
const LAST_GARRISON = 3;

/** The forces that a stronghold, a location or the site of a face-down token should keep. */
export function garrisonFor(mind: Mind, land: TerritoryId): number {
  if (!countsForVictory(mind, land))
    return Number(isAnnex(land) || tokenSites(mind).some((at) => territoryOf(at) === land));
  return isAllIn(mind) ? LAST_GARRISON : weightsOf(mind).garrison;
}

/** A piece worth going to: the strength that it calls for, and what having that there is worth. */
export interface Objective {
  at: PieceId;
  wanted: number;
  /** The least that is any use. */
  needed: number;
  worth: number;
}

export function isArmed(mind: Mind): boolean {
  return mind.own.hand.some((card) => cardOf(mind, card).classes.some((kind) => kind.endsWith('weapon')));
}

function edgeOver(mind: Mind, enemy: number): number {
  if (enemy === 0 || !mind.weighsOdds) return 1;
  return enemy + (isArmed(mind) ? -weightsOf(mind).daring : 2) + (mind.own.leaders.length === 0 ? 4 : 0);
}

function strongholdObjective(mind: Mind, land: TerritoryId, lacking: number): Objective {
  const [mine, enemy] = [ownMight(mind, land), enemyMight(mind, land)];
  const { garrison, reinforcing, push, shyness, overkill, alarm } = weightsOf(mind);
  const at = footholdIn(mind, land);
  if (mine > 0 && enemy === 0)
    return { at, needed: 1, wanted: garrison + 2 - mine, worth: mine < garrison ? reinforcing : 1.5 };
  const lacks = mind.calculates ? shortfallIfVictorious : shortfall;
  const aboutToWin =
    mind.plansAhead &&
    !gainsNothingByBlocking(mind) &&
    occupants(mind, land).some((seat) => !isFriend(mind, seat) && lacks(mind, seat) <= 0);
  const city = CITIES.includes(land) && !occupiesCity(mind, mind.seat) ? 3 : 0;
  const worth = 10 + city + (lacking <= 1 ? push : 0) + (aboutToWin ? alarm : 0) - enemy * shyness;
  const needed = Math.max(1, (aboutToWin ? Math.ceil(enemy / 2) : edgeOver(mind, enemy)) - mine);
  return { at, needed, wanted: Math.max(garrison + 1, Math.ceil(enemy * overkill) + 3) - mine, worth };
}

function spiceObjective(mind: Mind, at: PieceId, spice: number): Objective {
  const land = territoryOf(at);
  const enemy = enemyMight(mind, land);
  const rate = collectionRate(mind, mind.seat);
  const mine = sizeOf(stackAt(mind, mind.seat, at) ?? { normal: 0, elite: 0 });
  const left = spice - mine * rate;
  const wanted = Math.ceil(left / rate) + (enemy > 0 ? enemy + 2 : 0);
  const hunger = (mind.own.spice < 6 ? 1.2 : 0.8) * weightsOf(mind).hunger;
  return { at, needed: edgeOver(mind, enemy), wanted, worth: left * hunger - enemy - stormRisk(mind, at) * wanted };
}

/** A world that is all but empty pays its occupier every turn, and lames its native. */
function worldObjectives(mind: Mind): Objective[] {
  const worlds = mind.plansAhead
    ? worldsInPlay(mind).filter(({ id, native }) => !isFriend(mind, native) && ownMight(mind, id) === 0)
    : [];
  return worlds.map(({ id, income }) => {
    const enemy = enemyMight(mind, id);
    const needed = enemy === 0 ? 1 : enemy + 5;
    return { at: id, needed, wanted: needed + 1, worth: 2 + income * 2 - enemy * 2 };
  });
}

/** One force finds a token or works a location. Jacurutu is weighed with the strongholds. */
function discoveryObjectives(mind: Mind): Objective[] {
  const minor = Object.keys(locations.get(mind.table) ?? {}).filter((id) => !isStronghold(id));
  return [...tokenSites(mind), ...minor]
    .filter((at) => ownMight(mind, territoryOf(at)) === 0)
    .map((at) => {
      const enemy = enemyMight(mind, territoryOf(at));
      const needed = edgeOver(mind, enemy);
      const prize = !isAnnex(at) ? 6 : at === CISTERN || at === ORGIZ ? 5 : 2;
      return { at, needed, wanted: needed + 1, worth: prize - enemy };
    });
}

export function minorObjectives(mind: Mind): Objective[] {
  const { errand } = weightsOf(mind);
  return [...worldObjectives(mind), ...discoveryObjectives(mind)].map((each) => ({
    ...each,
    worth: each.worth * errand,
  }));
}

/** The strongholds, spice, Discoveries and worlds that a seat could use more forces in. */
export function objectivesOf(mind: Mind): Objective[] {
  const lacking = (mind.calculates ? shortfallIfVictorious : shortfall)(mind, mind.seat);
  const all = [
    ...minorObjectives(mind),
    ...victoryLands(mind).map((land) => strongholdObjective(mind, land, lacking)),
    ...mind.table.spice.map(({ at, amount: spice }) => spiceObjective(mind, at, spice)),
  ];
  const allIn = isAllIn(mind);
  return all.filter(
    ({ at, wanted, worth }) =>
      (!allIn || countsForVictory(mind, territoryOf(at))) &&
      wanted > 0 &&
      worth > 0 &&
      !inStorm(mind, at) &&
      !holdsAlly(mind, mind.seat, territoryOf(at)),
  );
}

/** What sending `might` to an objective is worth. */
export function valueOf({ needed, wanted, worth }: Objective, might: number): number {
  return might < needed ? 0 : worth * (0.5 + 0.5 * Math.min(1, might / wanted));
}

/** What a card would add to a hand, in spice. */
export function cardWorth(mind: Mind, card: CardId, hand: readonly CardId[] = mind.own.hand): number {
  const [kind] = cardOf(mind, card).classes;
  if (cardOf(mind, card).singleUse) return 3;
  if (kind === undefined) return card === KARAMA ? 5 : card === 'tleilaxu-ghola' ? 4 : 1.5;
  if (kind === 'worthless') return mind.seat === BENE_GESSERIT && mind.rules.advanced ? 4 : 0;
  if (kind === 'cheap-hero' || kind === 'lasgun') return 2;
  return hand.some((held) => cardOf(mind, held).classes.includes(kind)) ? 1 : 6;
}
