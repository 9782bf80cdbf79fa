import * as z from 'zod';
import {
  contains,
  Errands,
  factionOf,
  fieldedStacks,
  hasStandIn,
  inStorm,
  lift,
  otherSeats,
  pieceSchema,
  pileAt,
  returnToReserves,
  uncover,
  type PieceId,
} from '../../../board/index.ts';
import {
  choice,
  defineOffer,
  defineRuling,
  illegal,
  openIf,
  seatSchema,
  yesOrNo,
  type Form,
  type Game,
  type Part,
  type Refusal,
  type Ruling,
  type Scene,
  type Seat,
} from '../../../kernel/index.ts';
import { MentatPhase } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { economyEvents } from './events.ts';
import { Market } from './market.ts';
import { defineWorthlessPower, type WorthlessPower } from './worthless.ts';

const CLAIM = 'choam.worthless.gamont';

const fromStorm: Ruling<'allowed' | 'forbidden'> = defineRuling({
  id: 'gamont-storm',
  claim: 'q.gamont-storm',
  question: 'May Trip to Gamont take a force out of the storm?',
  readings: { allowed: 'Yes.', forbidden: 'No.' },
  default: () => 'allowed',
  presets: { 'treachery-online': 'forbidden' },
});

interface Trip {
  target: Seat;
  at: PieceId;
  elite: boolean;
}

/**
 * @rule choam.worthless.gamont
 * @rule richese.no-field.gamont
 */
function sendHome(game: Game, { target, at, elite }: Trip): void {
  uncover(game, target, at, 'richese.no-field.gamont');
  const force = elite ? { normal: 0, elite: 1 } : { normal: 1, elite: 0 };
  if (!contains(pileAt(game, target, at), force)) return game.tell(target, economyEvents.noneToSendHome({ at }));
  returnToReserves(game, target, lift(game, target, [{ at, ...force }]));
  game.tell(target, economyEvents.sentHome({ seat: target, group: force, at }));
}

const power: WorthlessPower<Trip> = defineWorthlessPower({
  card: 'trip-to-gamont',
  claim: CLAIM,
  schema: z.strictObject({ target: seatSchema, at: pieceSchema, elite: z.boolean() }),
  intent: ({ rules }, { target, at }) => `send a force of ${rules.name(target)} home from ${rules.name(at)}`,
  effect: sendHome,
});

/** @rule q.gamont-storm */
function placeRefusal(scene: Scene, at: PieceId): Refusal | undefined {
  return inStorm(scene, at) && fromStorm.in(scene) === 'forbidden'
    ? illegal('q.gamont-storm', `${scene.rules.name(at)} is in the storm.`)
    : undefined;
}

function targetsOf(scene: Scene): Seat[] {
  return otherSeats(scene, CHOAM).filter((seat) =>
    fieldedStacks(scene, seat).some(({ at }) => !placeRefusal(scene, at)),
  );
}

const tripForm: Form<null, Trip> = {
  type: 'trip-to-gamont',
  label: 'Trip to Gamont: send a force home',
  claim: CLAIM,
  barred: (sight) => (targetsOf(sight).length > 0 ? undefined : illegal(CLAIM, 'There is no force to send home.')),
  *fields(sight) {
    const claim = CLAIM;
    const target = yield* choice({ name: 'target', label: 'Whose', claim, of: 'faction', values: targetsOf(sight) });
    const values = fieldedStacks(sight, target).map(({ at }) => at);
    const check = (at: PieceId): Refusal | undefined => placeRefusal(sight, at);
    const at = yield* choice({ name: 'from', label: 'From', claim, of: 'piece', values, check });
    const pile = pileAt(sight, target, at);
    if (hasStandIn(sight, target)) return { target, at, elite: false };
    if (pile.elite === 0 || pile.normal === 0) return { target, at, elite: pile.elite > 0 };
    const label = `One of the ${factionOf(sight, target).elite?.name}`;
    return { target, at, elite: yield* yesOrNo({ name: 'elite', label, claim, fallback: false }) };
  },
};

/** @rule choam.worthless.gamont */
function mayPlay(game: Game, seat: Seat): boolean {
  if (seat !== CHOAM || game.table.phase !== 'mentat') return false;
  return (game.top(MentatPhase) ?? game.top(Market)) !== undefined && power.ready(game);
}

export const tripToGamont: Part[] = [
  fromStorm,
  power,
  defineOffer({
    form: power.form(tripForm),
    timing: 'timely',
    seat: CHOAM,
    during: [MentatPhase, Market],
    params: (game, seat) => openIf(mayPlay(game, seat)),
    run: (game, _seat, { answer, using }) => power.play(game, answer, using),
  }),
  Errands.add({ kind: 'mentat', has: (_scene, seat) => seat === CHOAM }),
];
