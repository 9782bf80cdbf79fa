import { Errands } from '../../../board/index.ts';
import {
  awaitAgain,
  choice,
  defineEffect,
  defineOffer,
  defineOption,
  defineRuling,
  seatedSchema,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
  type Seated,
} from '../../../kernel/index.ts';
import { StormPhase, BeforeStormMoves } from '../../../phases/index.ts';
import { TESTING_STATION } from '../catalog.ts';
import { discoveryEvents } from '../events.ts';
import { isStormAlteredOnce, keepersOf } from './places.ts';

const claim = 'discovery.testing-station';

const Altered: EffectDef = defineEffect('storm-altered', 'phase');

const order: Ruling<'after' | 'same-window'> = defineRuling({
  id: 'testing-station-order',
  claim: 'q.testing-station-order',
  question: 'When does the Ecological Testing Station alter the storm?',
  readings: {
    after: 'After the storm cards.',
    'same-window': 'While storm cards may still be played.',
  },
  default: () => 'after',
  presets: { 'treachery-online': 'same-window' },
});

/** @rule q.discovery-shared */
function hasHadTurn(scene: Scene, seat: Seat): boolean {
  const users = isStormAlteredOnce(scene) ? scene.rules.seats : [seat];
  return users.some((user) => Altered.has(scene, user));
}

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
  Altered.set(game, seat);
  game.tell(seat, discoveryEvents.stormAltered({ distance }));
}

const Nudge: FrameDef<Seated> = defineOption({
  kind: 'nudge-storm',
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} may make the storm move 1 sector more, or 1 less.`,
  stands: (scene, { seat }) => !hasHadTurn(scene, seat),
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
  if (steered || order.in(game) === 'same-window') return;
  for (const seat of keepersOf(game, TESTING_STATION)) game.push(Nudge, { seat });
});

/** @rule q.testing-station-order */
const nudgeAmongCards: Part = defineOffer({
  form: nudgeForm,
  timing: 'timely',
  during: [StormPhase],
  params(game, seat) {
    const storm = game.top(StormPhase, 'cards');
    if (!storm || storm.steered || order.in(game) === 'after' || hasHadTurn(game, seat)) return undefined;
    return (keepersOf(game, TESTING_STATION).includes(seat) && storm.distance) || undefined;
  },
  run(game, seat, distance) {
    nudge(game, { seat }, distance);
    awaitAgain(game, game.within(StormPhase), game.rules.seats);
  },
});

export const testingStation: Part[] = [
  Altered,
  order,
  Nudge,
  offerNudge,
  nudgeAmongCards,
  Errands.add({
    kind: 'storm',
    has: (scene, seat) => order.in(scene) !== 'after' && keepersOf(scene, TESTING_STATION).includes(seat),
  }),
];
