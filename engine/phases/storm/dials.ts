import { countSchema, secret, stormOrder, sum } from '../../board/index.ts';
import {
  amount,
  defineSealed,
  type Form,
  type Game,
  type Scene,
  type SealedFrame,
  type Seat,
} from '../../kernel/index.ts';
import { stormEvents } from './events.ts';

/**
 * @rule storm.first-move
 * @rule storm.later-move
 */
function dialRange({ table }: Scene): { min: number; max: number; claim: string } {
  return table.turn === 1
    ? { min: 0, max: 20, claim: 'storm.first-move' }
    : { min: 1, max: 3, claim: 'storm.later-move' };
}

const dialForm: Form<null, number> = {
  type: 'dial-storm',
  label: 'Dial the storm',
  claim: 'storm.later-move',
  fields: (sight) => amount({ name: 'sectors', label: 'Sectors', ...dialRange(sight) }),
};

export const StormDials: SealedFrame<number> = defineSealed({
  kind: 'storm-dials',
  title: 'Two players dial the storm in secret.',
  form: dialForm,
  answerSchema: countSchema,
});

/**
 * With the storm at Storm Start, its nearest neighbours on either side are first and last in storm order.
 * @rule storm.first-dialers
 */
function firstDialers(scene: Scene): Seat[] {
  const order = stormOrder(scene);
  return [order[0], order[order.length - 1]];
}

/**
 * The wheels change hands only in a battle.
 * @rule storm.same-dialers
 */
export function askForDials(game: Game): void {
  if (game.table.turn === 1) game.table.dialers = firstDialers(game);
  game.call(StormDials, { seats: [...game.table.dialers], answers: {} });
}

/**
 * @rule storm.first-move
 * @rule storm.later-move
 */
export function addDials(game: Game, dials: Record<string, number>): number {
  const { dialers } = game.table;
  for (const seat of dialers)
    game.tell(seat, stormEvents.dialed({ sectors: dials[seat] }, dialRange(game).claim), [secret.sealed]);
  return sum(dialers.map((seat) => dials[seat]));
}
