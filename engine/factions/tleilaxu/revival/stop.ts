import { CardPauses, without } from '../../../board/index.ts';
import { defineSpecialKarama, specialReady, specialUnused, spendSpecial } from '../../../cards/karama/special.ts';
import {
  choice,
  defineEffect,
  illegal,
  type EffectDef,
  type Game,
  type Part,
  type Seat,
} from '../../../kernel/index.ts';
import { RevivalObjectors, RevivalPhase, ReviverBar, reviverBefore } from '../../../phases/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { revivalEvents } from './events.ts';

const CLAIM = 'tleilaxu.special-karama';
const Stopped: EffectDef = defineEffect('revival-stopped', 'phase');

/**
 * @rule tleilaxu.special-karama
 * @rule q.tleilaxu-stop
 */
const noRevival: Part = ReviverBar.on((scene, { seat }) =>
  Stopped.has(scene, seat)
    ? illegal(CLAIM, `The Tleilaxu have shut the Tanks to ${scene.rules.name(seat)} this turn.`)
    : undefined,
);

/**
 * They are asked while the power is unused, whether or not they hold a Karama.
 * @rule revival.check-order
 * @rule auto.real-choices
 */
const askTleilaxu: Part = RevivalObjectors.on(
  (scene, { seat }, seats) => (seat !== TLEILAXU && specialUnused(scene, TLEILAXU) ? [...seats, TLEILAXU] : seats),
  'any',
);

/** @rule tleilaxu.special-karama */
function targets(game: Game, seat: Seat): Seat[] | undefined {
  if (seat !== TLEILAXU || !specialReady(game, seat)) return undefined;
  if (game.top(RevivalPhase)) return without(game.rules.seats, [TLEILAXU]);
  const reviver = reviverBefore(game, TLEILAXU);
  return reviver ? [reviver] : undefined;
}

/** @rule tleilaxu.special-karama */
function shutTanks(game: Game, seat: Seat, target: Seat): void {
  spendSpecial(game, seat, CLAIM);
  Stopped.set(game, target);
  game.tell(seat, revivalEvents.stopped({ target }));
}

export const stopRevival: Part[] = [
  Stopped,
  noRevival,
  askTleilaxu,
  defineSpecialKarama({
    form: {
      type: 'stop-revival',
      label: 'Karama: stop a player reviving',
      claim: CLAIM,
      fields: (_sight, values: Seat[]) =>
        choice({ name: 'target', label: 'Stop', claim: CLAIM, of: 'faction', values }),
    },
    timing: 'timely',
    seat: TLEILAXU,
    params: targets,
    run: shutTanks,
  }),
  CardPauses.add({ kind: 'revival-objections', card: 'karama', seat: TLEILAXU }),
];
