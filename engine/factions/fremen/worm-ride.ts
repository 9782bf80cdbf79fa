import * as z from 'zod';
import {
  inStorm,
  isPresent,
  leapFields,
  stacksIn,
  territorySchema,
  type Leap,
  type TerritoryId,
} from '../../board/index.ts';
import {
  defineOption,
  seatSchema,
  type Fields,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Seated,
  type Sight,
} from '../../kernel/index.ts';
import { AfterNexus } from '../../phases/index.ts';
import { MayRide, BeforeRide, rideWorm } from './riding.ts';
import { FREMEN } from './sheet.ts';

interface Mount extends Seated {
  territory: TerritoryId;
}

/** @rule fremen.ride-limits */
function rideFields(sight: Sight, land: TerritoryId): Fields<Leap> {
  return leapFields(sight, stacksIn(sight, land, FREMEN), 'ride', 'fremen.worm-ride');
}

export const rideForm: Form<TerritoryId, Leap> = {
  type: 'ride',
  label: 'Ride the worm',
  claim: 'fremen.worm-ride',
  fields: rideFields,
};

const Riding: FrameDef<Mount> = defineOption({
  kind: 'worm-ride',
  schema: z.strictObject({ seat: seatSchema, territory: territorySchema }),
  title: ({ rules }, mount) => `The Fremen in ${rules.name(mount.territory)} may ride the worm.`,
  stands: (scene, mount) =>
    MayRide.apply(scene, undefined, true) &&
    stacksIn(scene, mount.territory, FREMEN).some(({ at }) => !inStorm(scene, at)),
  form: rideForm,
  params: (_game, mount) => mount.territory,
  run: (game, _mount, leap) => rideWorm(game, leap, 'fremen.worm-ride'),
});

/** The territory of each worm that came up among the Fremen. */
function mounts(game: Game): TerritoryId[] {
  return game.table.worms.filter((land) => isPresent(game, FREMEN, land));
}

const announceRides: Part = AfterNexus.on((game) => {
  if (mounts(game).length > 0) BeforeRide.fire(game);
});

/** @rule fremen.ride-again */
const oneRidePerWorm: Part = AfterNexus.on((game) => {
  for (const land of mounts(game)) game.push(Riding, { seat: FREMEN, territory: land });
});

export const wormRide: Part[] = [Riding, announceRides, oneRidePerWorm];
