import * as z from 'zod';
import {
  Attempt,
  cancellable,
  choice,
  defineOffer,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Seat,
} from '../../kernel/index.ts';
import { Plans } from '../../phases/index.ts';
import { allianceRows } from './alliance.ts';
import { defineKaramaUse, hasKarama, karamaField, karamaPlaySchema, type KaramaPlay } from './card.ts';
import { Declaration } from './declaration.ts';
import { cancelLate, lateness, lateUses } from './late.ts';

interface Cancellation extends KaramaPlay {
  power: string;
}

/**
 * @rule karama.cancel
 * @rule e2.karama.cancel
 */
function cancelUse(game: Game, { seat, power }: Cancellation): void {
  const window = game.find(Attempt);
  if (!window) return cancelLate(game, seat, power);
  const use = cancellable(window, seat).find((each) => each.power === power);
  if (use) use.cancelled = true;
}

const Cancel: FrameDef<Cancellation> = defineKaramaUse(
  'karama-cancel',
  'karama.cancel',
  karamaPlaySchema.extend({ power: z.string() }),
  cancelUse,
);

const cancelForm: Form<Record<string, string>, Omit<Cancellation, 'seat'>> = {
  type: 'karama',
  label: 'Cancel with Karama',
  claim: 'karama.cancel',
  *fields(sight, names) {
    const power = yield* choice({
      name: 'power',
      label: 'Cancel',
      claim: 'karama.cancel',
      values: Object.keys(names),
      names,
    });
    return { power, card: yield* karamaField(sight) };
  },
};

/**
 * Open while a power's window is, to any other seat, whether or not it has passed; and for some, while plans are made.
 * @rule karama.battle-timing
 * @rule e2.karama.timing
 * @rule auto.passed-may-act
 * @rule q.karama-late
 * @rule q.karama-priority
 */
function powersToCancel(game: Game, seat: Seat): Record<string, string> | undefined {
  const window = game.top(Attempt);
  if (!(window || game.top(Plans)) || !hasKarama(game.sight(seat))) return undefined;
  const uses = window ? cancellable(window, seat) : lateUses(game, seat);
  return uses.length > 0
    ? Object.fromEntries(uses.map((use) => [use.power, `${game.name(use.owner)}: ${use.intent}`]))
    : undefined;
}

export const karamaCancel: Part[] = [
  Declaration,
  allianceRows,
  lateness,
  Cancel,
  defineOffer({
    form: cancelForm,
    timing: 'timely',
    during: [Attempt, Plans],
    params: powersToCancel,
    run: (game, seat, answer) => game.push(Cancel, { seat, ...answer }),
  }),
];
