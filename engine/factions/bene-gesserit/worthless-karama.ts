import * as z from 'zod';
import { cardOf, playable } from '../../board/index.ts';
import { KaramaStandIns, StandInPowers } from '../../cards/karama/card.ts';
import { definePower, denyPower, type Part, type Power } from '../../kernel/index.ts';
import { beneGesseritEvents } from './events.ts';
import { BENE_GESSERIT } from './sheet.ts';

const transmute: Power<null> = definePower({
  id: 'bg.worthless-karama',
  schema: z.null(),
  touches: ({ rules }) => rules.seats,
  /** @rule karama.bg-worthless */
  deny: (game, use) => denyPower(game, use, beneGesseritEvents.worthlessKaramaDenied()),
});

/** @rule bg.worthless-karama */
const standIns: Part = KaramaStandIns.on((sight, _query, cards) =>
  sight.seat === BENE_GESSERIT
    ? [...cards, ...playable(sight.own).filter((card) => cardOf(sight, card).classes.includes('worthless'))]
    : cards,
);

export const worthlessKarama: Part[] = [
  transmute,
  standIns,
  StandInPowers.on(({ rules }, { seat, card }) =>
    seat === BENE_GESSERIT ? transmute.use(seat, `play ${rules.name(card)} as a Karama`, null) : undefined,
  ),
];
