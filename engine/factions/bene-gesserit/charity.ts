import * as z from 'zod';
import { definePower, denyPower, isDenied, type Part, type Power } from '../../kernel/index.ts';
import { CharityClaimPowers, CharityDue } from '../../phases/index.ts';
import { beneGesseritEvents } from './events.ts';
import { BENE_GESSERIT } from './sheet.ts';

const alms: Power<null> = definePower({
  id: 'bg.charity',
  schema: z.null(),
  /**
   * @rule karama.bg-charity
   * @rule q.karama-bg-charity
   */
  deny: (game, use) => denyPower(game, use, beneGesseritEvents.charityDenied(), 'turn'),
});

/**
 * @rule bg.charity
 * @rule karama.bg-charity
 * @rule q.karama-bg-charity
 */
const twoSpice: Part = CharityDue.on((sight, _query, due) =>
  sight.seat === BENE_GESSERIT && !isDenied(sight, alms) ? 2 : due,
);

export const alwaysCharity: Part[] = [
  alms,
  twoSpice,
  CharityClaimPowers.on((_scene, seat) =>
    seat === BENE_GESSERIT ? alms.use(seat, 'take 2 spice of charity', null) : undefined,
  ),
];
