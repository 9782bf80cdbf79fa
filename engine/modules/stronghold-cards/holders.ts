import * as z from 'zod';
import { isAnnex, occupies, sideOf, stormOrder, strongholdsInPlay, type TerritoryId } from '../../board/index.ts';
import { HMS } from '../../factions/ixians/army/stronghold.ts';
import {
  defineSlice,
  Invariants,
  seatSchema,
  type Game,
  type Part,
  type Scene,
  type Seat,
  type Slice,
} from '../../kernel/index.ts';
import { DoesControl, AfterGameWon, AfterPhase, strongholdsOf } from '../../phases/index.ts';
import { strongholdCardEvents } from './events.ts';

/** Who holds each stronghold's card. One that is missing lies aside. */
export const holders: Slice<Record<TerritoryId, Seat>> = defineSlice({
  id: 'stronghold-cards',
  zone: 'table',
  schema: z.record(z.string(), seatSchema),
  initial: () => ({}),
});

/** @rule discovery.jacurutu-no-card */
export function strongholdsWithCards(scene: Scene): TerritoryId[] {
  return strongholdsInPlay(scene).filter((land) => land === HMS || !isAnnex(land));
}

/** @rule strongholds.control */
export function controls(scene: Scene, seat: Seat, land: TerritoryId): boolean {
  return (
    strongholdsOf(scene, sideOf(scene, seat)).includes(land) &&
    DoesControl.apply(scene, { seat, land }, occupies(scene, seat, land))
  );
}

/**
 * @rule strongholds.claim
 * @rule cancel.moritani-victory-expansions
 */
function settle(game: Game): void {
  const held = holders.get(game.table);
  for (const land of strongholdsWithCards(game)) {
    const before = held[land];
    const claimants = stormOrder(game).filter((each) => controls(game, each, land));
    const seat = claimants.includes(before) ? before : claimants.at(0);
    if (seat === before) continue;
    if (seat) held[land] = seat;
    else delete held[land];
    game.tell(
      seat ?? before,
      seat ? strongholdCardEvents.cardTaken({ land }) : strongholdCardEvents.cardGivenUp({ land }),
    );
  }
}

/**
 * @rule strongholds.claim
 * @rule strongholds.keep
 */
const atTurnEnd: Part = AfterPhase.on((game, phase) => {
  if (phase === 'mentat') settle(game);
}, 'last');

function strayCard(game: Game): string | undefined {
  const stray = Object.entries(holders.get(game.table)).find(
    ([land, seat]) => !strongholdsWithCards(game).includes(land) || !game.rules.seats.includes(seat),
  );
  return stray && `${stray[1]} cannot hold a Stronghold Card for "${stray[0]}"`;
}

export const holding: Part[] = [holders, atTurnEnd, AfterGameWon.on(settle), Invariants.add(strayCard)];
