import * as z from 'zod';
import {
  countSchema,
  distinct,
  isActive,
  sideOf,
  spiceAt,
  stackAt,
  sum,
  territory,
  territoryOf,
  territorySchema,
  type PieceId,
  type TerritoryId,
} from '../../board/index.ts';
import {
  amount,
  defineFrame,
  definePower,
  denyPower,
  done,
  illegal,
  isDenied,
  passForm,
  reply,
  seatSchema,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Power,
  type Scene,
  type Seat,
  type Shows,
} from '../../kernel/index.ts';
import {
  BeforeHarvest,
  capacityOf,
  CollectionPowers,
  gatherSpice,
  IncomeBar,
  markHarvested,
  PAYING_STRONGHOLDS,
  takeDesertSpice,
} from '../../phases/index.ts';
import { ecazEvents } from './events.ts';
import { isShared } from './occupy.ts';
import { ECAZ } from './sheet.ts';

interface SplitData {
  territory: TerritoryId;
  ally: Seat;
  spice: number;
  /** Ecaz's share, as proposed. */
  proposal: number;
}

function capacity(scene: Scene, seat: Seat, at: PieceId): number {
  const stack = stackAt(scene, seat, at);
  return stack && isActive(stack) ? capacityOf(scene, stack) : 0;
}

function bothCollect(scene: Scene, land: TerritoryId): boolean {
  const side = sideOf(scene, ECAZ);
  const collects = (seat: Seat): boolean =>
    territory(land).pieces.some((at) => spiceAt(scene, at) > 0 && capacity(scene, seat, at) > 0);
  return side.length === 2 && side.every(collects);
}

/** @rule ecaz.desert-pool */
const poolSpice: Part = BeforeHarvest.on((game) => {
  const side = sideOf(game, ECAZ);
  for (const land of distinct(game.table.spice.map(({ at }) => territoryOf(at))).filter((each) =>
    bothCollect(game, each),
  )) {
    let spice = 0;
    for (const at of territory(land).pieces) {
      const taken = Math.min(spiceAt(game, at), sum(side.map((seat) => capacity(game, seat, at))));
      spice += gatherSpice(game, side, at, taken);
    }
    for (const seat of side) markHarvested(game, seat, land);
    game.push(Split, { territory: land, ally: side[1], spice, proposal: 0 });
  }
});

function share(game: Game, { territory: land, ally, spice }: SplitData, forEcaz: number, claim: string): Next {
  takeDesertSpice(game, ECAZ, forEcaz, land, claim);
  takeDesertSpice(game, ally, spice - forEcaz, land, claim);
  return done();
}

/** @rule ecaz.shared-collection */
function halve(game: Game, split: SplitData): Next {
  return share(game, split, Math.floor(split.spice / 2), 'ecaz.shared-collection');
}

const splitForm: Form<number, number> = {
  type: 'propose-split',
  label: 'Propose a split',
  claim: 'ecaz.shared-collection',
  fields: (_sight, max) =>
    amount({ name: 'spice', label: "Ecaz's share", claim: 'ecaz.shared-collection', min: 0, max }),
};

export const Split: FrameDef<SplitData> & Shows<SplitData> = defineFrame({
  kind: 'split-spice',
  schema: z.strictObject({ territory: territorySchema, ally: seatSchema, spice: countSchema, proposal: countSchema }),
  show: (_game, split) => split,
  loadProblem: (_game, { spice, proposal }) => (proposal > spice ? 'more is proposed than was collected' : undefined),
  steps: {
    propose: {
      window: 'brief',
      claim: 'ecaz.shared-collection',
      title: ({ rules }, split) =>
        `Ecaz may propose how to split ${split.spice} spice from ${rules.name(split.territory)}, or pass to halve it.`,
      awaits: () => [ECAZ],
      replies: [
        reply({
          form: splitForm,
          params: (_game, { spice }: SplitData) => spice,
          run(_game, split, _seat, proposal) {
            split.proposal = proposal;
            return 'consent';
          },
        }),
        reply({ form: passForm, run: halve }),
      ],
      close: halve,
    },
    consent: {
      window: 'brief',
      claim: 'ecaz.shared-collection',
      title: (_scene, { spice, proposal }) =>
        `Ecaz would take ${proposal} of the ${spice} spice. Its ally may agree, or pass to halve it.`,
      awaits: (_game, { ally }) => [ally],
      replies: [
        reply({
          form: { type: 'accept-split', label: 'Agree to the split', claim: 'ecaz.shared-collection' },
          /** @rule ecaz.shared-collection */
          run: (game, split: SplitData) => share(game, split, split.proposal, 'ecaz.shared-collection'),
        }),
        reply({ form: passForm, run: halve }),
      ],
      close: halve,
    },
  },
});

export const sharedDesert: Part[] = [Split, poolSpice];

const sharedIncome: Power<null> = definePower({
  id: 'ecaz.stronghold-income',
  schema: z.null(),
  deny: (game, use) => denyPower(game, use, ecazEvents.incomeDenied(), 'phase'),
});

/** @rule ecaz.stronghold-income-karama */
const forfeitIncome: Part = IncomeBar.on((scene, { seat, land }) =>
  seat === ECAZ && isDenied(scene, sharedIncome) && isShared(scene, land)
    ? illegal('ecaz.stronghold-income-karama', 'A Karama has stopped it.')
    : undefined,
);

export const sharedStrongholdIncome: Part[] = [
  sharedIncome,
  forfeitIncome,
  CollectionPowers.on((scene) =>
    PAYING_STRONGHOLDS.some((land) => isShared(scene, land))
      ? sharedIncome.use(ECAZ, 'draw full income from the strongholds that it shares', null)
      : undefined,
  ),
];
