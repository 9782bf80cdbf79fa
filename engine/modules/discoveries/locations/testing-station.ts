import {
  choice,
  defineOption,
  seatedSchema,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Seated,
} from '../../../kernel/index.ts';
import { StormPhase, BeforeStormMoves } from '../../../phases/index.ts';
import { TESTING_STATION } from '../catalog.ts';
import { discoveryEvents } from '../events.ts';
import { keeperOf } from './places.ts';

const claim = 'discovery.testing-station';

/** Its parameter is the distance as it stands. */
export const nudgeForm: Form<number, number> = {
  type: 'nudge-storm',
  label: 'Alter the storm',
  claim,
  /** @rule discovery.testing-station */
  fields: (_sight, distance) =>
    choice({ name: 'sectors', label: 'Sectors that it moves', claim, values: [distance - 1, distance + 1] }),
};

/** @rule discovery.testing-station */
function nudge(game: Game, { seat }: Seated, distance: number): void {
  game.within(StormPhase).distance = distance;
  game.tell(seat, discoveryEvents.stormAltered({ distance }));
}

const Nudge: FrameDef<Seated> = defineOption({
  kind: 'nudge-storm',
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} may make the storm move 1 sector more, or 1 less.`,
  form: nudgeForm,
  params: (game) => game.find(StormPhase)?.distance || undefined,
  run: nudge,
});

/**
 * @rule discovery.testing-station
 * @rule discovery.testing-station-weather
 * @rule q.testing-station-order
 */
const offerNudge: Part = BeforeStormMoves.on((game, { steered }) => {
  const seat = keeperOf(game, TESTING_STATION);
  if (seat && !steered) game.push(Nudge, { seat });
});

export const testingStation: Part[] = [Nudge, offerNudge];
