import { comradesOf, gain, sizeOf, stacksIn, totalOf } from '../../../board/index.ts';
import { contribution } from '../../../factions/ecaz/joint-battle.ts';
import type { Part, Scene, Seat } from '../../../kernel/index.ts';
import { dialedMixes, BeforeRout, type BattleData } from '../../../phases/index.ts';
import { JACURUTU } from '../catalog.ts';
import { discoveryEvents } from '../events.ts';

/**
 * The tokens that a beaten side is about to lose, less the fewest that make its dial and the half that Ecaz adds to it.
 * @rule discovery.jacurutu
 * @rule q.jacurutu-count
 * @rule q.jacurutu-count.fewest
 */
function undialedDead(scene: Scene, battle: BattleData, seat: Seat): number {
  const doomed = comradesOf(scene, seat, JACURUTU).flatMap((member) => stacksIn(scene, JACURUTU, member));
  const dialed = Math.min(...dialedMixes(scene, battle, seat).map(sizeOf));
  return sizeOf(totalOf(doomed)) - dialed - contribution(scene, seat);
}

/** @rule discovery.jacurutu */
export const jacurutu: Part = BeforeRout.on((game, { battle, seat }) => {
  const { winner, territory } = battle;
  if (territory !== JACURUTU || winner === null) return;
  const spice = undialedDead(game, battle, seat);
  if (spice <= 0) return;
  gain(game, winner, spice);
  game.tell(winner, discoveryEvents.jacurutuIncome({ spice }));
});
