import * as z from 'zod';
import {
  distinct,
  sizeOf,
  stacksIn,
  stacksOf,
  territoryOf,
  territorySchema,
  totalOf,
  type TerritoryId,
} from '../../board/index.ts';
import {
  addToTally,
  definePower,
  denyUse,
  hasEffect,
  seatSchema,
  setEffect,
  tally,
  type Game,
  type Power,
  type Scene,
  type Seated,
  type Use,
} from '../../kernel/index.ts';
import { BENE_GESSERIT } from './sheet.ts';

export interface Site extends Seated {
  territory: TerritoryId;
}

export const siteSchema: z.ZodType<Site> = z.strictObject({ seat: seatSchema, territory: territorySchema });

export function hasAdvisors(scene: Scene, land: TerritoryId): boolean {
  return stacksIn(scene, land, BENE_GESSERIT).some((stack) => stack.advisors);
}

export function advisorLands(scene: Scene): TerritoryId[] {
  return distinct(stacksOf(scene, BENE_GESSERIT).flatMap(({ advisors, at }) => (advisors ? territoryOf(at) : [])));
}

/** @rule bg.one-stance */
export function setStance(game: Game, land: TerritoryId, advisors: boolean, claim: string): void {
  for (const stack of stacksIn(game, land, BENE_GESSERIT)) stack.advisors = advisors;
  game.say(BENE_GESSERIT, claim, `became ${advisors ? 'advisors' : 'fighters'} in ${game.name(land)}.`);
}

/** @rule karama.bg-flip */
function keepStance(game: Game, use: Use<TerritoryId>): void {
  denyUse(game, use, 'karama.bg-flip', `kept their stance in ${game.name(use.data)}.`);
  setEffect(game, `stance-kept:${use.data}`, null, 'phase');
}

export function stanceWasKept(scene: Scene, land: TerritoryId): boolean {
  return hasEffect(scene, `stance-kept:${land}`);
}

/** A cancellable change of stance in one territory. */
export function defineFlip(id: string, advisors: boolean): Power<TerritoryId> {
  return definePower({
    id,
    schema: territorySchema,
    resolve: (game, use) => setStance(game, use.data, advisors, id),
    deny: keepStance,
  });
}

export function noteNewAdvisors(game: Game, land: TerritoryId, count: number): void {
  addToTally(game, `new-advisors:${land}`, null, 'turn', count);
}

export function newAdvisorsIn(scene: Scene, land: TerritoryId): number {
  return tally(scene, `new-advisors:${land}`, null);
}

/**
 * How many of the advisors sent to a territory this turn must have been in the group that has just left it.
 * @rule bg.advisor-lock
 */
export function newAdvisorsTaken(scene: Scene, land: TerritoryId): number {
  return Math.max(0, newAdvisorsIn(scene, land) - sizeOf(totalOf(stacksIn(scene, land, BENE_GESSERIT))));
}
