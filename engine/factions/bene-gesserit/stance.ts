import * as z from 'zod';
import {
  distinct,
  seatsPresent,
  sizeOf,
  stacksIn,
  stacksOf,
  territoryOf,
  territorySchema,
  totalOf,
  type TerritoryId,
} from '../../board/index.ts';
import {
  defineEffect,
  definePower,
  defineTally,
  denyPower,
  seatSchema,
  type EffectDef,
  type Game,
  type Power,
  type Scene,
  type Seated,
  type Tally,
  type Use,
} from '../../kernel/index.ts';
import { beneGesseritEvents } from './events.ts';
import { BENE_GESSERIT } from './sheet.ts';

export interface Site extends Seated {
  territory: TerritoryId;
}

export const siteSchema: z.ZodType<Site> = z.strictObject({ seat: seatSchema, territory: territorySchema });

/** Marks each territory in which a Karama has stopped a change of stance. */
export const StanceKept: EffectDef = defineEffect('stance-kept', 'phase');
/** The advisors sent to each territory this turn. */
export const NewAdvisors: Tally = defineTally('new-advisors', 'turn');

export function hasAdvisors(scene: Scene, land: TerritoryId): boolean {
  return stacksIn(scene, land, BENE_GESSERIT).some((stack) => stack.advisors);
}

export function advisorLands(scene: Scene): TerritoryId[] {
  return distinct(stacksOf(scene, BENE_GESSERIT).flatMap(({ advisors, at }) => (advisors ? territoryOf(at) : [])));
}

/** @rule bg.one-stance */
export function setStance(game: Game, land: TerritoryId, advisors: boolean, claim: string): void {
  for (const stack of stacksIn(game, land, BENE_GESSERIT)) stack.advisors = advisors;
  game.tell(BENE_GESSERIT, beneGesseritEvents.stanceChanged({ land, advisors }, claim));
}

/** @rule karama.bg-flip */
function keepStance(game: Game, use: Use<TerritoryId>): void {
  denyPower(game, use, beneGesseritEvents.stanceKept({ land: use.data }));
  StanceKept.about(use.data).set(game, null);
}

export function stanceWasKept(scene: Scene, land: TerritoryId): boolean {
  return StanceKept.about(land).has(scene);
}

/** A cancellable change of stance in one territory. */
export function defineFlip(id: string, advisors: boolean): Power<TerritoryId> {
  return definePower({
    id,
    schema: territorySchema,
    touches: (scene, land) => (advisors ? [] : seatsPresent(scene, land)),
    resolve: (game, use) => setStance(game, use.data, advisors, id),
    deny: keepStance,
  });
}

export function noteNewAdvisors(game: Game, land: TerritoryId, count: number): void {
  NewAdvisors.about(land).add(game, null, count);
}

export function newAdvisorsIn(scene: Scene, land: TerritoryId): number {
  return NewAdvisors.about(land).of(scene, null);
}

/**
 * How many of the advisors sent to a territory this turn must have been in the group that has just left it.
 * @rule bg.advisor-lock
 */
export function newAdvisorsTaken(scene: Scene, land: TerritoryId): number {
  return Math.max(0, newAdvisorsIn(scene, land) - sizeOf(totalOf(stacksIn(scene, land, BENE_GESSERIT))));
}
