import * as z from 'zod';
import {
  AfterArrival,
  detachmentSchema,
  HazardPowers,
  ForceToll,
  inStorm,
  kill,
  Losses,
  MayEnterStorm,
  mixesOfSize,
  sizeOf,
  stacksInDanger,
  territoryOf,
  type Detachment,
  type Group,
} from '../../board/index.ts';
import { attempt, definePower, denyPower, isDenied, type Part, type Power } from '../../kernel/index.ts';
import { FREMEN_RANGE } from './arrival.ts';
import { fremenEvents } from './events.ts';
import { FREMEN } from './sheet.ts';

/**
 * @rule fremen.storm-losses
 * @rule fremen.storm-arrival
 */
function halfRoundedUp(group: Group): number {
  return Math.ceil(sizeOf(group) / 2);
}

const shelter: Power<null> = definePower({
  id: 'fremen.storm-losses',
  schema: z.null(),
  /** @rule karama.fremen-storm */
  deny: (game, use) => denyPower(game, use, fremenEvents.shelterDenied(), 'hazard'),
});

/**
 * @rule fremen.storm-losses
 * @rule q.storm-losses
 * @rule karama.fremen-storm
 * @rule q.storm-losses.by-sector
 */
const loseHalf: Part = ForceToll.on((scene, { cause, stack }, toll) =>
  cause === 'storm' && stack.seat === FREMEN && !isDenied(scene, shelter)
    ? { count: halfRoundedUp(stack), claim: 'fremen.storm-losses' }
    : toll,
);

const brave: Power<Detachment> = definePower({
  id: 'fremen.storm-arrival',
  schema: detachmentSchema,
  /** @rule fremen.storm-arrival */
  resolve: (game, { data }) =>
    game.push(Losses, {
      seat: FREMEN,
      places: [data.at],
      mixes: mixesOfSize(data, halfRoundedUp(data)),
      claim: 'fremen.storm-arrival',
    }),
  /** @rule karama.fremen-storm */
  deny: (game, { data }) => kill(game, FREMEN, data, 'karama.fremen-storm'),
});

/** @rule fremen.storm-arrival */
const mayArrive: Part = MayEnterStorm.on(
  (_scene, { seat, cause, to }, may) =>
    may || (seat === FREMEN && cause === 'shipment' && FREMEN_RANGE.includes(territoryOf(to))),
);

export const stormCraft: Part[] = [
  shelter,
  loseHalf,
  brave,
  mayArrive,
  HazardPowers.on((scene, hazard) =>
    hazard.cause === 'storm' && stacksInDanger(scene, hazard).some(({ seat }) => seat === FREMEN)
      ? shelter.use(FREMEN, 'lose only half to the storm', null)
      : undefined,
  ),
  AfterArrival.on((game, { seat, to, group, cause }) => {
    if (seat === FREMEN && cause === 'shipment' && inStorm(game, to))
      attempt(game, brave.use(seat, 'lose only half of the arrivals to the storm', { at: to, ...group }));
  }, 'hazard'),
];
