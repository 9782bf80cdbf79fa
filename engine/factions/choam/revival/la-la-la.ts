import { without } from '../../../board/index.ts';
import {
  choice,
  defineOffer,
  hasEffect,
  illegal,
  seatSchema,
  setEffect,
  type Game,
  type Part,
  type Seat,
} from '../../../kernel/index.ts';
import { FreeRevivals, RevivalObjectors, RevivalPhase, ReviverBar, reviverBefore } from '../../../phases/index.ts';
import { defineWorthlessPower, type WorthlessPower } from '../economy/worthless.ts';
import { CHOAM } from '../sheet.ts';

const CLAIM = 'choam.worthless.la-la-la';
const SILENCED = 'no-free-revival';

const song: WorthlessPower<Seat> = defineWorthlessPower({
  card: 'la-la-la',
  claim: CLAIM,
  schema: seatSchema,
  intent: ({ rules }, target) => `deny ${rules.name(target)} free revival`,
  /** @rule choam.worthless.la-la-la */
  effect(game, target) {
    setEffect(game, SILENCED, target, 'phase');
    game.say(target, CLAIM, 'could take no more free revival this turn.');
  },
});

/**
 * @rule choam.worthless.la-la-la
 * @rule choam.worthless.la-la-la.scope
 */
const nothingFree: Part = FreeRevivals.on((scene, seat, free) => (hasEffect(scene, SILENCED, seat) ? 0 : free), 'bar');

/** @rule choam.worthless.la-la-la.scope */
const voidDeclared: Part = ReviverBar.on((scene, { seat, free }) =>
  free > 0 && hasEffect(scene, SILENCED, seat) ? illegal(CLAIM, 'La La La has barred free revival.') : undefined,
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
    params: targets,
    run: (game, _seat, { answer, using }) => song.play(game, answer, using),
  }),
];
