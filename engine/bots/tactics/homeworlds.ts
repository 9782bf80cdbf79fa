import { fieldedStacks, isStronghold, territoryOf, type PieceId } from '../../board/index.ts';
import { enemyMight, stormRisk } from '../appraisal.ts';
import { bestLegal, never, steer, type Mind, type Tactic, type Tactics } from '../mind.ts';
import { junk } from './ecaz.ts';

/** Where one more fighter matters most: a stronghold, above all a contested one, and never in the storm's path. */
function needFor(mind: Mind, at: PieceId): number {
  const land = territoryOf(at);
  return (isStronghold(land) ? 2 : 0.5) + (enemyMight(mind, land) > 0 ? 2 : 0) - 3 * stormRisk(mind, at);
}

/** @rule deploy.bots */
const deploy: Tactic = (mind, prompt) =>
  bestLegal(
    mind,
    prompt,
    fieldedStacks(mind, mind.seat).map(({ at }) => ({ score: needFor(mind, at), answers: { to: at } })),
  );

export const homeworldTactics: Tactics = {
  deploy,
  reinforce: (mind, prompt) => steer(mind, prompt, (_field, at) => needFor(mind, String(at))),
  'purge-card': (mind) => (mind.own.spice > 12 ? junk(mind, 1) : undefined),
  'divert-card': (mind, prompt) => steer(mind, prompt, (_field, seat) => Number(seat === mind.seat)),
  'offer-passage': never,
  'share-income': never,
  'pass-duke': never,
  transfer: never,
};
