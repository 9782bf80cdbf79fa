import * as z from 'zod';
import {
  arrive,
  Arrived,
  distinct,
  entryRefusal,
  occupies,
  pieceSchema,
  POLAR_SINK,
  territory,
  territoryOf,
  territorySchema,
  type Entrance,
  type PieceId,
  type TerritoryId,
} from '../../board/index.ts';
import {
  attempt,
  choice,
  defineChance,
  definePower,
  denyUse,
  illegal,
  seatSchema,
  type Form,
  type FrameDef,
  type Part,
  type Power,
  type Refusal,
  type Scene,
  type Seated,
} from '../../kernel/index.ts';
import { ReservesOffPlanet } from '../../phases/index.ts';
import { BENE_GESSERIT } from './sheet.ts';
import { noteNewAdvisors } from './stance.ts';

interface Escort extends Seated {
  /** Where the shipment landed. */
  territory: TerritoryId;
}

function entranceAt(to: PieceId): Entrance {
  return { seat: BENE_GESSERIT, to, cause: 'accompany', advisors: to !== POLAR_SINK };
}

/**
 * @rule bg.advisor-accompany
 * @rule q.accompany
 * @rule q.advisor-ally
 */
function siteRefusal(scene: Scene, to: PieceId): Refusal | undefined {
  if (to === POLAR_SINK) return undefined;
  if (!scene.rules.advanced) return illegal('bg.accompany', 'The free force goes to the Polar Sink.');
  if (occupies(scene, BENE_GESSERIT, territoryOf(to)))
    return illegal('q.accompany', 'An advisor cannot join fighters.');
  return entryRefusal(scene, entranceAt(to));
}

const accompanyForm: Form<TerritoryId, PieceId> = {
  type: 'accompany',
  label: 'Send one force along',
  claim: 'bg.accompany',
  fields: (sight, land) =>
    choice({
      name: 'to',
      label: 'To',
      claim: 'bg.accompany',
      of: 'piece',
      values: distinct([POLAR_SINK, ...territory(land).pieces]),
      fallback: POLAR_SINK,
      check: (to) => siteRefusal(sight, to),
    }),
};

const accompany: Power<PieceId> = definePower({
  id: 'bg.accompany',
  schema: pieceSchema,
  /** @rule bg.accompany */
  resolve(game, { data: to }) {
    const asAdvisor = to !== POLAR_SINK;
    game.say(
      BENE_GESSERIT,
      asAdvisor ? 'bg.advisor-accompany' : 'bg.accompany',
      `sent ${asAdvisor ? 'an advisor' : 'a force'} to ${game.name(to)}.`,
    );
    if (asAdvisor) noteNewAdvisors(game, territoryOf(to), 1);
    arrive(game, entranceAt(to), { normal: 1, elite: 0 });
  },
  /** @rule karama.bg-accompany */
  deny: (game, use) => denyUse(game, use, 'karama.bg-accompany', 'kept that force in reserves.'),
});

const Accompany: FrameDef<Escort> = defineChance({
  kind: 'accompany',
  schema: z.strictObject({ seat: seatSchema, territory: territorySchema }),
  title: () => 'The Bene Gesserit may send one force along with that shipment.',
  stands: ({ table }) => table.players[BENE_GESSERIT].reserves.normal > 0,
  form: accompanyForm,
  params: (_game, escort) => escort.territory,
  run: (game, _escort, to) => attempt(game, accompany.use(BENE_GESSERIT, `send a force to ${game.name(to)}`, to)),
});

/** @rule bg.accompany-limit */
const offerEscort: Part = Arrived.on((game, { seat, cause, to }) => {
  if (seat === BENE_GESSERIT || cause !== 'shipment' || !ReservesOffPlanet.apply(game, seat, true)) return;
  game.push(Accompany, { seat: BENE_GESSERIT, territory: territoryOf(to) });
}, 'escort');

export const accompaniment: Part[] = [Accompany, accompany, offerEscort];
