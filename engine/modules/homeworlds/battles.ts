import { ForceToll } from '../../board/index.ts';
import { illegal, type Part, type Scene } from '../../kernel/index.ts';
import { DialBonuses, TraitorBar } from '../../phases/index.ts';
import { battleFiguresOf, isHigh, worldOf, type WorldSheet } from './worlds.ts';

function battleFigure(scene: Scene, sheet: WorldSheet): number {
  return battleFiguresOf(scene, sheet)[isHigh(scene, sheet.id) ? 'high' : 'low'];
}

/** @rule homeworld.battle-bonus */
const homeGround: Part = DialBonuses.on((scene, { seat, territory: land }, bonuses) => {
  const sheet = worldOf(scene, land);
  return sheet?.native === seat
    ? [...bonuses, { strength: battleFigure(scene, sheet), claim: 'homeworld.battle-bonus', source: 'its Homeworld' }]
    : bonuses;
});

/**
 * @rule homeworld.traitors
 * @rule homeworld.traitors.harkonnen
 */
const nativeCallsOnly: Part = TraitorBar.on((scene, { caller, territory: land }) => {
  const sheet = worldOf(scene, land);
  return sheet && sheet.native !== caller
    ? illegal(
        'homeworld.traitors',
        `Only ${scene.rules.name(sheet.native)} may call a traitor on ${scene.rules.name(land)}.`,
      )
    : undefined;
});

/**
 * @rule homeworld.explosion
 * @rule homeworld.explosion-others
 * @rule q.homeworld-explosion
 */
const shelterNatives: Part = ForceToll.on((scene, { cause, stack: { seat, at } }, toll) => {
  const sheet = worldOf(scene, at);
  return cause === 'explosion' && sheet?.native === seat
    ? { count: Math.min(toll.count, battleFigure(scene, sheet)), claim: 'homeworld.explosion' }
    : toll;
});

export const worldBattles: Part[] = [homeGround, nativeCallsOnly, shelterNatives];
