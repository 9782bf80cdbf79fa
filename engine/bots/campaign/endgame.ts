import { sideOf, sum, type TerritoryId } from '../../board/index.ts';
import { FREMEN } from '../../factions/fremen/sheet.ts';
import { GREAT_HOUSES } from '../../factions/fremen/victory.ts';
import type { Seat } from '../../kernel/index.ts';
import { hasDefaultVictory } from '../../phases/index.ts';
import { heirOf } from '../appraisal.ts';
import type { Garrison } from './survey.ts';
import type { Forecast } from './tenure.ts';

/** A side that cannot win the last turn would still see the game decided on the board. This is that wish, as a share of a win. */
const SPITE = 0.2;
/** What each stronghold adds to the chance of holding the most. */
const MOST = 0.25;

/** The chance that the last turn ends with the sietches as the Fremen's own victory needs them. */
function chanceOfSafeSietches({ mind, survey }: Forecast, held: readonly Garrison[][], tenure: number[][]): number {
  const free = (land: TerritoryId, spoils: (seat: Seat) => boolean): number => {
    const index = survey.strongholds.findIndex((each) => each.land === land);
    if (index < 0) return 1;
    const spoilt = survey.sides.map((seats, side) => {
      const there = held[index].find(({ power }) => power.side === side);
      const holders = there ? [there.power.seat] : seats;
      return (tenure[side][index] * holders.filter(spoils).length) / holders.length;
    });
    return Math.max(0, 1 - sum(spoilt));
  };
  if (!mind.rules.seats.includes(FREMEN)) return 0;
  const stranger = (seat: Seat): boolean => seat !== FREMEN;
  return (
    free('sietch-tabr', stranger) *
    free('habbanya-sietch', stranger) *
    free('tueks-sietch', (seat) => GREAT_HOUSES.includes(seat))
  );
}

/** What a last turn that nobody wins outright is worth to a bot, as a share of a win. */
export function worthOfDefault(forecast: Forecast, held: readonly Garrison[][], tenure: number[][]): number {
  const { mind, survey } = forecast;
  const side = sideOf(mind, mind.seat);
  const heir = heirOf(mind);
  const safe = hasDefaultVictory(mind) ? chanceOfSafeSietches(forecast, held, tenure) : 0;
  const otherwise = heir ? (side.includes(heir) ? 1 : -SPITE) : Math.min(1, MOST * sum(tenure[survey.self.side]));
  return safe * Number(side.includes(FREMEN)) + (1 - safe) * otherwise;
}
