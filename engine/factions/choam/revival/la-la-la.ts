import { Errands, without } from '../../../board/index.ts';
import {
  choice,
  defineEffect,
  defineOffer,
  illegal,
  seatSchema,
  type EffectDef,
  type Game,
  type Part,
  type Seat,
} from '../../../kernel/index.ts';
import { FreeRevivals, RevivalObjectors, RevivalPhase, ReviverBar, reviverBefore } from '../../../phases/index.ts';
import { defineWorthlessPower, type WorthlessPower } from '../economy/worthless.ts';
import { CHOAM } from '../sheet.ts';
import { revivalEvents } from './events.ts';

const CLAIM = 'choam.worthless.la-la-la';
const NoFreeRevival: EffectDef = defineEffect('no-free-revival', 'phase');

const song: WorthlessPower<Seat> = defineWorthlessPower({
  card: 'la-la-la',
  claim: CLAIM,
  schema: seatSchema,
  intent: ({ rules }, target) => `deny ${rules.name(target)} free revival`,
  /** @rule choam.worthless.la-la-la */
  effect(game, target) {
    NoFreeRevival.set(game, target);
    game.tell(target, revivalEvents.freeRevivalBarred());
  },
});

/**
 * @rule choam.worthless.la-la-la
 * @rule choam.worthless.la-la-la.scope
 */
const nothingFree: Part = FreeRevivals.on((scene, seat, free) => (NoFreeRevival.has(scene, seat) ? 0 : free), 'bar');

/** @rule choam.worthless.la-la-la.scope */
const voidDeclared: Part = ReviverBar.on((scene, { seat, free }) =>
  free > 0 && NoFreeRevival.has(scene, seat) ? illegal(CLAIM, 'La La La has barred free revival.') : undefined,
);

/**
 * CHOAM is asked whether or not it holds the card.
 * @rule choam.worthless.la-la-la.scope
 */
const askChoam: Part = RevivalObjectors.on(
  (scene, { seat, free }, seats) => (seat !== CHOAM && free > 0 && song.possible(scene) ? [...seats, CHOAM] : seats),
  'free',
);

/** @rule choam.worthless.la-la-la */
function targets(game: Game, seat: Seat): Seat[] | undefined {
  if (seat !== CHOAM || !song.ready(game)) return undefined;
  if (game.top(RevivalPhase)) return without(game.rules.seats, [CHOAM]);
  const reviver = reviverBefore(game, CHOAM);
  return reviver ? [reviver] : undefined;
}

export const laLaLa: Part[] = [
  NoFreeRevival,
  song,
  nothingFree,
  voidDeclared,
  askChoam,
  defineOffer({
    form: song.form({
      type: 'la-la-la',
      label: 'La La La: deny free revival',
      claim: CLAIM,
      fields: (_sight, values: Seat[]) => choice({ name: 'target', label: 'To', claim: CLAIM, of: 'faction', values }),
    }),
    timing: 'timely',
    seat: CHOAM,
    params: targets,
    run: (game, _seat, { answer, using }) => song.play(game, answer, using),
  }),
  Errands.add({ kind: 'revival', has: (_scene, seat) => seat === CHOAM }),
];
