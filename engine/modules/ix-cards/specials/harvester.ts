import * as z from 'zod';
import {
  addSpice,
  CardPauses,
  countSchema,
  holds,
  inStorm,
  pieceSchema,
  playSpecial,
  spiceAt,
} from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import {
  defineFrame,
  defineRuling,
  done,
  openIf,
  reply,
  waitingShape,
  windowStep,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Ruling,
  type Seat,
  type Shows,
  type Waiting,
} from '../../../kernel/index.ts';
import { AfterSpiceBlown, type Blown } from '../../../phases/index.ts';
import { ixSpecialEvents } from './events.ts';

const CARD = 'harvester';

const doubles: Ruling<'blow' | 'pile'> = defineRuling({
  id: 'harvester-pile',
  claim: 'q.harvester-pile',
  question: 'What does Harvester double?',
  readings: {
    blow: 'The spice that has just blown.',
    pile: 'All the spice that lies there.',
  },
  default: () => 'blow',
  presets: { 'treachery-online': 'pile' },
});

type HarvestData = Blown & Waiting;

/**
 * @rule cards.harvester
 * @rule cards.harvester.fresh
 * @rule q.harvester-pile
 */
function harvest(game: Game, { at, spice }: HarvestData, seat: Seat): Next {
  playSpecial(game, seat, CARD, 'cards.harvester');
  if (inStorm(game, at)) {
    game.announce(ixSpecialEvents.harvestLost());
    return done();
  }
  const more = doubles.in(game) === 'pile' ? spiceAt(game, at) : spice;
  addSpice(game, at, more);
  game.announce(ixSpecialEvents.harvested({ spice: more, at }));
  return done();
}

export const Harvest: FrameDef<HarvestData> & Shows<Blown> = defineFrame({
  kind: 'harvest',
  schema: z.strictObject({ ...waitingShape, at: pieceSchema, spice: countSchema }),
  show: (_game, { at, spice }): Blown => ({ at, spice }),
  steps: {
    window: windowStep('brief', {
      claim: 'cards.harvester',
      title: ({ rules }, { at }) => `Harvester may double the blow in ${rules.name(at)}.`,
      replies: [
        reply({
          form: { type: CARD, label: 'Play Harvester', claim: 'cards.harvester' },
          anyone: true,
          /** @rule cards.harvester */
          params: (game, _data: HarvestData, seat) => openIf(holds(game, seat, CARD)),
          run: harvest,
        }),
      ],
      close: () => done(),
    }),
  },
});

/** @rule q.harvester-count */
const sheet: Part = specialCard({
  id: CARD,
  name: 'Harvester',
  copies: 1,
  claim: 'cards.harvester',
  summary: 'Just after a spice blow, doubles it.',
});

export const harvester: Part[] = [
  sheet,
  doubles,
  Harvest,
  AfterSpiceBlown.on((game, blown) => game.push(Harvest, { ...blown, waiting: [...game.rules.seats] })),
  CardPauses.add({ kind: 'harvest', card: CARD }),
];
