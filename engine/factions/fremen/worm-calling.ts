import {
  CardPauses,
  seatsPresent,
  territory,
  TERRITORY_IDS,
  territorySchema,
  type TerritoryId,
} from '../../board/index.ts';
import { defineSpecialOption, specialReady, specialUnused, spendSpecial } from '../../cards/karama/special.ts';
import {
  attempt,
  choice,
  defineOption,
  definePower,
  defineRuling,
  denyPower,
  illegal,
  isDenied,
  openIf,
  seatedSchema,
  type Fields,
  type FrameDef,
  type Game,
  type Part,
  type Power,
  type Refusal,
  type Ruling,
  type Seated,
} from '../../kernel/index.ts';
import { AfterAnyWorm, AfterFurtherWorm, AfterLastBlow, devour } from '../../phases/index.ts';
import { fremenEvents } from './events.ts';
import { FREMEN } from './sheet.ts';

const firstTurnSummons: Ruling<'forbidden' | 'allowed'> = defineRuling({
  id: 'summon-turn-one',
  claim: 'q.summon-turn-one',
  question: 'May the Fremen summon a worm on turn 1?',
  readings: {
    forbidden: 'No.',
    allowed: 'Yes.',
  },
  default: () => 'forbidden',
});

function sandField(claim: string): Fields<TerritoryId> {
  const check = (land: TerritoryId): Refusal | undefined =>
    territory(land).terrain === 'sand' ? undefined : illegal(claim, 'Worms come only to sand.');
  return choice({ name: 'territory', label: 'In', claim, of: 'territory', values: TERRITORY_IDS, check });
}

const wormsDenied: Ruling<'all' | 'one'> = defineRuling({
  id: 'karama-extra-worm',
  claim: 'q.karama-extra-worm',
  question: 'How many worms does one Karama keep the Fremen from placing?',
  readings: { all: 'Every further worm that turn.', one: 'One worm.' },
  default: () => 'all',
  presets: { 'treachery-online': 'one', landsraad: 'one' },
  formerly: 'one',
});

const steer: Power<TerritoryId> = definePower({
  id: 'fremen.extra-worm',
  schema: territorySchema,
  touches: seatsPresent,
  /** @rule fremen.extra-worm */
  resolve(game, { data: land }) {
    game.table.worms.pop();
    game.tell(FREMEN, fremenEvents.wormSent({ land }));
    devour(game, land);
  },
  /**
   * @rule karama.fremen-extra-worm
   * @rule q.karama-extra-worm
   */
  deny(game, use) {
    denyPower(game, use, fremenEvents.wormSendingDenied(), wormsDenied.in(game) === 'all' ? 'turn' : undefined);
  },
});

const PlaceWorm: FrameDef<Seated> = defineOption({
  kind: 'place-worm',
  schema: seatedSchema,
  title: () => 'The Fremen may send this further worm to any sand territory.',
  form: {
    type: 'place-worm',
    label: 'Place the worm',
    claim: 'fremen.extra-worm',
    fields: () => sandField('fremen.extra-worm'),
  },
  run: (game, { seat }, land) => attempt(game, steer.use(seat, `send the worm to ${game.name(land)}`, land)),
});

/** @rule fremen.special-karama */
function summon(game: Game, { seat }: Seated, land: TerritoryId): void {
  spendSpecial(game, seat, 'fremen.special-karama');
  game.tell(seat, fremenEvents.wormSummoned({ land }));
  AfterAnyWorm.fire(game);
  devour(game, land);
}

/**
 * @rule q.summon-turn-one
 * @rule fremen.special-karama.phase
 */
const Summon: FrameDef<Seated> = defineSpecialOption({
  kind: 'summon-worm',
  schema: seatedSchema,
  title: () => 'The Fremen may spend a Karama to summon a worm.',
  stands: (scene) => (scene.table.turn > 1 || firstTurnSummons.in(scene) === 'allowed') && specialUnused(scene, FREMEN),
  form: {
    type: 'karama-worm',
    label: 'Karama: summon a worm',
    claim: 'fremen.special-karama',
    fields: () => sandField('fremen.special-karama'),
  },
  params: (game) => openIf(specialReady(game, FREMEN)),
  run: summon,
});

export const wormCalling: Part[] = [
  firstTurnSummons,
  wormsDenied,
  steer,
  PlaceWorm,
  Summon,
  AfterFurtherWorm.on((game) => {
    if (!isDenied(game, steer)) game.push(PlaceWorm, { seat: FREMEN });
  }),
  AfterLastBlow.on((game) => game.push(Summon, { seat: FREMEN })),
  CardPauses.add({ kind: Summon.kind, card: 'karama', seat: FREMEN }),
];
