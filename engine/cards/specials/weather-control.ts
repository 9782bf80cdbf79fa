import { CardPauses, holds, playSpecial } from '../../board/index.ts';
import {
  amount,
  awaitAgain,
  defineOffer,
  defineRuling,
  openIf,
  type Form,
  type Game,
  type Part,
  type Ruling,
  type Seat,
} from '../../kernel/index.ts';
import { StormDials, StormPhase } from '../../phases/index.ts';
import { baseCardEvents } from '../events.ts';
import { specialCard } from './sheet.ts';

const CARD = 'weather-control';

const earliest: Ruling<'before-the-move' | 'after-the-dials'> = defineRuling({
  id: 'weather-control-timing',
  claim: 'q.weather-control-timing',
  question: 'May Weather Control be played before the storm is dialed?',
  readings: { 'before-the-move': 'Yes, and nobody dials.', 'after-the-dials': 'No.' },
  default: () => 'before-the-move',
  presets: { 'treachery-online': 'after-the-dials' },
  formerly: 'after-the-dials',
});

const order: Ruling<'either-order' | 'storm-moves-at-once'> = defineRuling({
  id: 'storm-card-order',
  claim: 'q.storm-card-order',
  question: 'May Family Atomics be played after Weather Control?',
  readings: {
    'either-order': 'Yes, until everybody has passed.',
    'storm-moves-at-once': 'No. Weather Control moves the storm at once.',
  },
  default: () => 'either-order',
  presets: { 'treachery-online': 'storm-moves-at-once' },
});

/**
 * @rule card.weather-control
 * @rule q.weather-control-timing
 */
function inTime(game: Game): boolean {
  if (game.top(StormPhase, 'cards')) return true;
  return game.top(StormDials) !== undefined && game.table.turn > 1 && earliest.in(game) === 'before-the-move';
}

const weatherForm: Form<null, number> = {
  type: CARD,
  label: 'Play Weather Control',
  claim: 'card.weather-control',
  /** @rule card.weather-control */
  fields: () => amount({ name: 'sectors', label: 'Sectors', claim: 'card.weather-control', min: 0, max: 10 }),
};

/**
 * @rule card.weather-control
 * @rule q.storm-card-order
 */
function steerStorm(game: Game, seat: Seat, distance: number): void {
  playSpecial(game, seat, CARD, 'card.weather-control');
  game.tell(seat, baseCardEvents.stormSteered({ sectors: distance }));
  const storm = game.within(StormPhase);
  storm.distance = distance;
  storm.steered = true;
  const dials = game.top(StormDials);
  // With nobody left to ask, the dials close unread.
  if (dials) Object.assign(dials, { seats: [], answers: {} });
  if (order.in(game) === 'storm-moves-at-once') game.redirect(StormPhase, 'set');
  else if (dials) game.redirect(StormPhase, 'announce');
  else awaitAgain(game, storm, game.rules.seats);
}

export const weatherControl: Part[] = [
  earliest,
  order,
  specialCard({
    id: CARD,
    name: 'Weather Control',
    copies: 1,
    claim: 'card.weather-control',
    summary: 'Before the storm moves, sets its distance to anything from 0 to 10.',
  }),
  defineOffer({
    form: weatherForm,
    timing: 'timely',
    during: [StormPhase, StormDials],
    params: (game, seat) => openIf(inTime(game) && holds(game, seat, CARD)),
    run: steerStorm,
  }),
  CardPauses.add({ kind: 'storm', step: 'cards', card: CARD }),
];
