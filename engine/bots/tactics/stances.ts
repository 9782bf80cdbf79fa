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
import { advisorsForm, fightersForm } from '../../factions/bene-gesserit/advisors.ts';
import { embargoForm } from '../../factions/guild/stop-shipment.ts';
import { timingForm } from '../../factions/guild/timing.ts';
import { paramsOf } from '../../kernel/index.ts';
import { Shipment } from '../../phases/index.ts';
import { enemyMight, ownMight, shortfall } from '../appraisal.ts';
import { worthOfStance } from '../campaign/search.ts';
import { bestLegal, isFriend, openFrame, steer, type Mind, type Tactics } from '../mind.ts';

/** Whether its forces in a territory are better as fighters than as advisors. */
function shouldFight(mind: Mind, land: TerritoryId): boolean {
  if (mind.readsThreats) return worthOfStance(mind, land, false) > worthOfStance(mind, land, true);
  return sizeOf(totalOf(stacksIn(mind, land, mind.seat))) + 2 > enemyMight(mind, land);
}

export const stanceTactics: Tactics = {
  accompany(mind, prompt) {
    // Advisors take no stronghold, so some forces are kept back to ship as fighters.
    if (reservesOf(mind, mind.seat).normal <= (mind.readsThreats ? 4 : 2) && mind.weighsOdds) return undefined;
    return steer(mind, prompt, (field, value) =>
      field === 'forces' ? Number(value) : value === POLAR_SINK ? 0 : isStronghold(territoryOf(String(value))) ? 1 : -1,
    );
  },
  'become-advisors': (mind, prompt) => (shouldFight(mind, paramsOf(prompt, advisorsForm)) ? undefined : {}),
  'become-fighters': (mind, prompt) => (shouldFight(mind, paramsOf(prompt, fightersForm)) ? {} : undefined),
  'declare-battle'(mind, prompt) {
    const lands = distinct(fieldedStacks(mind, mind.seat).map(({ at }) => territoryOf(at)));
    return bestLegal(
      mind,
      prompt,
      lands.map((land) => ({
        score: Number(isStronghold(land) && shouldFight(mind, land)),
        answers: { territory: land },
      })),
    );
  },
  // Going last shows what everybody else has done.
  'guild-timing': (mind, prompt) => (paramsOf(prompt, timingForm) === 'later' && mind.plansAhead ? {} : undefined),
  'karama-embargo'(mind, prompt) {
    const target = paramsOf(prompt, embargoForm).find((seat) => !isFriend(mind, seat) && shortfall(mind, seat) <= 1);
    return target && { target };
  },
  'karama-stop'(mind) {
    const { seat, to, group } = openFrame(mind, Shipment);
    const land = territoryOf(to);
    return !isFriend(mind, seat) &&
      isStronghold(land) &&
      sizeOf(group) >= 4 &&
      (ownMight(mind, land) > 0 || shortfall(mind, seat) <= 1)
      ? {}
      : undefined;
  },
};
