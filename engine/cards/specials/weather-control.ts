import { holds, playSpecial } from '../../board/index.ts';
import {
  amount,
  awaitAgain,
  defineOffer,
  openIf,
  type Form,
  type Game,
  type Part,
  type Seat,
} from '../../kernel/index.ts';
import { StormPhase } from '../../phases/index.ts';
import { baseCardEvents } from '../events.ts';
import { specialCard } from './sheet.ts';

const CARD = 'weather-control';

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
  awaitAgain(game, storm, game.rules.seats);
}

export const weatherControl: Part[] = [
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
    params: (game, seat) => openIf(game.top(StormPhase, 'cards') && holds(game, seat, CARD)),
    run: steerStorm,
  }),
];
