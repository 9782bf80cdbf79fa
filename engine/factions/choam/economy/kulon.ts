import * as z from 'zod';
import { CardPauses } from '../../../board/index.ts';
import {
  defineEffect,
  defineOffer,
  defineRuling,
  openIf,
  type EffectDef,
  type Part,
  type Ruling,
} from '../../../kernel/index.ts';
import { isTurnSpent, Mover, MoveRange } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { defineWorthlessPower, type WorthlessPower } from './worthless.ts';

const CLAIM = 'choam.worthless.kulon';
const Riding: EffectDef = defineEffect('kulon', 'mover');

const stacking: Ruling<'own-range' | 'any-range'> = defineRuling({
  id: 'kulon-stacking',
  claim: 'q.kulon-stacking',
  question: "Does Kulon add to the Ornithopter card's 3 territories?",
  readings: { 'own-range': "No, only to CHOAM's own range.", 'any-range': 'Yes, which makes 4.' },
  default: () => 'own-range',
  presets: { 'treachery-online': 'any-range' },
});

const power: WorthlessPower<null> = defineWorthlessPower({
  card: 'kulon',
  claim: CLAIM,
  schema: z.null(),
  intent: () => 'move one territory further',
  effect: (game) => Riding.set(game, CHOAM),
});

/**
 * @rule choam.worthless.kulon
 * @rule q.kulon-stacking
 */
const oneFurther: Part = MoveRange.on((scene, { seat }, range) => {
  if (!Riding.has(scene, seat)) return range;
  if (range.cause === 'card' && stacking.in(scene) === 'own-range') return range;
  return { territories: range.territories + 1, claim: CLAIM };
}, 'bonus');

export const kulon: Part[] = [
  Riding,
  stacking,
  power,
  oneFurther,
  defineOffer({
    form: power.form({ type: 'kulon', label: 'Kulon: move one further', claim: CLAIM }),
    timing: 'timely',
    during: [Mover],
    /** @rule choam.worthless.kulon */
    params: (game, seat) => openIf(seat === CHOAM && game.top(Mover)?.seat === seat && power.ready(game)),
    run: (game, _seat, { using }) => power.play(game, null, using),
  }),
  CardPauses.add({ kind: Mover.kind, card: 'kulon', moment: 'after your move', seat: CHOAM, when: isTurnSpent }),
];
