import { byHome, counted } from '../../../board/index.ts';
import { landingRefusal, shipWithToken } from '../../../factions/richese/no-field/landing.ts';
import { escortField, landingField } from '../../../factions/richese/no-field/ship.ts';
import { forcesBehind, NO_FIELDS, repeatRefusal } from '../../../factions/richese/no-field/token.ts';
import { RICHESE } from '../../../factions/richese/sheet.ts';
import { choice, illegal, openIf, type Fields, type Form, type Part, type Sight } from '../../../kernel/index.ts';
import { fareFor, isDueToShip, Mover, type ShipmentData } from '../../../phases/index.ts';
import { defineNexusOffer } from '../deck/index.ts';
import { richeseCardEvents } from './events.ts';

const CLAIM = 'nexus-richese.cunning';

interface Pair {
  shown: number;
  /** The token that stays face down. */
  token: number;
  shipment: ShipmentData;
}

/**
 * @rule nexus-richese.cunning
 * @rule q.nexus-richese-cunning
 */
function tokenField(sight: Sight, name: string, label: string, taken?: number): Fields<number> {
  return choice({
    name,
    label,
    claim: 'richese.no-field.tokens',
    values: NO_FIELDS,
    check: (token) => (token === taken ? illegal(CLAIM, `There is only one ${token}.`) : repeatRefusal(sight, token)),
  });
}

const pairForm: Form<null, Pair> = {
  type: 'nexus-richese-cunning',
  label: 'Cunning: ship two No-Fields',
  claim: CLAIM,
  barred: landingRefusal,
  /** @rule nexus-richese.cunning */
  *fields(sight) {
    const shown = yield* tokenField(sight, 'shown', 'No-Field to reveal');
    const token = yield* tokenField(sight, 'token', 'No-Field to leave face down', shown);
    const route = yield* landingField(sight);
    const brought = forcesBehind(sight, RICHESE, shown);
    const escort = yield* escortField(sight, route, brought);
    const group = { normal: brought + escort, elite: 1 };
    const fare = fareFor(sight, route, escort + 1);
    const parts = byHome(sight, RICHESE, group);
    return { shown, token, shipment: { ...route, ...fare, group, parts, aid: 0, stopped: false } };
  },
  summary: (_sight, { shipment: { group, cost } }) =>
    `Lands ${counted(group.normal, 'force')} and a face-down No-Field for ${cost} spice.`,
};

export const richeseCunning: Part = defineNexusOffer({
  card: RICHESE,
  panel: 'cunning',
  form: pairForm,
  timing: 'timely',
  during: [Mover],
  params: (game, seat) => openIf(isDueToShip(game, seat)),
  run(game, seat, { shown, token, shipment }) {
    game.tell(seat, richeseCardEvents.twoNoFields({ shown }));
    shipWithToken(game, token, shipment);
  },
});
