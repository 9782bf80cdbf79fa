import {
  distinct,
  fieldedStacks,
  isStronghold,
  POLAR_SINK,
  reservesOf,
  sizeOf,
  stacksIn,
  territoryOf,
  totalOf,
  type TerritoryId,
} from '../../board/index.ts';
import type { ShipmentData } from '../../phases/index.ts';
import { enemyMight, ownMight, shortfall } from '../appraisal.ts';
import { bestLegal, isFriend, steer, type Mind, type Tactics } from '../mind.ts';

function canWin(mind: Mind, land: TerritoryId): boolean {
  return sizeOf(totalOf(stacksIn(mind, land, mind.seat))) + 2 > enemyMight(mind, land);
}

export const stanceTactics: Tactics = {
  accompany(mind, prompt) {
    if (reservesOf(mind, mind.seat).normal <= 2 && mind.weighsOdds) return undefined;
    return steer(mind, prompt, (field, value) =>
      field === 'forces' ? Number(value) : value === POLAR_SINK ? 0 : isStronghold(territoryOf(String(value))) ? 1 : -1,
    );
  },
  'become-advisors': (mind, { params }) => (canWin(mind, params as TerritoryId) ? undefined : {}),
  'become-fighters': (mind, { params }) => (canWin(mind, params as TerritoryId) ? {} : undefined),
  'declare-battle'(mind, prompt) {
    const lands = distinct(fieldedStacks(mind, mind.seat).map(({ at }) => territoryOf(at)));
    return bestLegal(
      mind,
      prompt,
      lands.map((land) => ({ score: Number(isStronghold(land) && canWin(mind, land)), answers: { territory: land } })),
    );
  },
  // Going last shows what everybody else has done.
  'guild-timing': (mind, prompt) => (prompt.params === 'later' && mind.plansAhead ? {} : undefined),
  'karama-stop'(mind) {
    const { seat, to, group } = mind.view.business.shipment as ShipmentData;
    const land = territoryOf(to);
    return !isFriend(mind, seat) &&
      isStronghold(land) &&
      sizeOf(group) >= 4 &&
      (ownMight(mind, land) > 0 || shortfall(mind, seat) <= 1)
      ? {}
      : undefined;
  },
};
