import {
  arrive,
  entryRefusal,
  placesOf,
  reserveFields,
  reservesOf,
  sizeOf,
  totalOf,
  type Entrance,
  type Leap,
  type PieceId,
} from '../../../board/index.ts';
import { MayRide, BeforeRide } from '../../../factions/fremen/riding.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import {
  choice,
  defineOption,
  defineTask,
  seatedSchema,
  type Fields,
  type FrameDef,
  type Game,
  type Part,
  type Scene,
  type Seated,
  type Sight,
} from '../../../kernel/index.ts';
import { discoveryEvents } from '../events.ts';

const claim = 'great-maker.ride';

/**
 * A ride is no shipment, so it has no fare, no range and no leave to enter the storm.
 * @rule great-maker.ride-free
 */
function rideTo(to: PieceId): Entrance {
  return { seat: FREMEN, to, cause: 'ride', advisors: false };
}

/** @rule great-maker.ride */
function* rideFields(sight: Sight): Fields<Leap> {
  const to = yield* choice({
    name: 'to',
    label: 'To',
    claim,
    of: 'piece',
    values: placesOf(sight),
    check: (at) => entryRefusal(sight, rideTo(at)),
  });
  return { to, parts: yield* reserveFields(sight, { claim }) };
}

/**
 * @rule great-maker.ride
 * @rule great-maker.ride-free
 */
function ride(game: Game, { seat }: Seated, { to, parts }: Leap): void {
  game.tell(seat, discoveryEvents.rodeMaker({ seat, group: totalOf(parts), to }));
  arrive(game, rideTo(to), parts);
}

/** @rule great-maker.ride */
function hasRiders(scene: Scene): boolean {
  return sizeOf(reservesOf(scene, FREMEN)) > 0 && MayRide.apply(scene, undefined, true);
}

const Riding: FrameDef<Seated> = defineOption({
  kind: 'maker-ride',
  schema: seatedSchema,
  title: () => 'Fremen reserves may ride the Great Maker to any one territory.',
  stands: hasRiders,
  form: { type: 'ride-maker', label: 'Ride the Great Maker', claim, fields: rideFields },
  run: ride,
});

/** The ride is announced only once the vote and any Nexus are over. */
const Mounting: FrameDef<Seated> = defineTask('maker-mount', seatedSchema, (game, { seat }) => {
  if (!hasRiders(game)) return;
  BeforeRide.fire(game);
  game.push(Riding, { seat });
});

/** @rule great-maker.ride */
export function offerRide(game: Game): void {
  if (game.rules.seats.includes(FREMEN)) game.push(Mounting, { seat: FREMEN });
}

export const reserveRide: Part[] = [Mounting, Riding];
