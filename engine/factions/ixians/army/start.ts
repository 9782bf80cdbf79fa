import { inStorm, PIECE_IDS, placeFromReserves, HasStarredInBasic, type PieceId } from '../../../board/index.ts';
import {
  choice,
  defineDecision,
  illegal,
  seatedSchema,
  type FrameDef,
  type Part,
  type Refusal,
  type Scene,
  type Seated,
} from '../../../kernel/index.ts';
import { AfterForcesPlaced, AfterStormMoved } from '../../../phases/index.ts';
import { IXIANS } from '../sheet.ts';
import { armyEvents } from './events.ts';
import { placedInStorm } from './rulings.ts';
import { HMS, pointer, SITES } from './stronghold.ts';

/** @rule ixians.forces */
const twoKinds: Part = HasStarredInBasic.on((_ruled, seat, starred) => starred || seat === IXIANS);

/** @rule ixians.forces */
const garrison: Part = AfterForcesPlaced.on((game) => {
  const group = { normal: 3, elite: 3 };
  placeFromReserves(game, IXIANS, HMS, group);
  game.tell(IXIANS, armyEvents.forcesPlaced({ group }));
}, 'first');

/**
 * @rule hms.placement
 * @rule q.hms-placed-in-storm
 */
function siteRefusal(scene: Scene, at: PieceId): Refusal | undefined {
  if (!SITES.includes(at)) return illegal('hms.placement', 'It cannot point at a stronghold.');
  return inStorm(scene, at) && placedInStorm.in(scene) === 'no'
    ? illegal('q.hms-placed-in-storm', `${scene.rules.name(at)} is in the storm.`)
    : undefined;
}

const Siting: FrameDef<Seated> = defineDecision({
  kind: 'place-stronghold',
  schema: seatedSchema,
  title: () => 'The Ixians to place the Hidden Mobile Stronghold.',
  form: {
    type: 'place-stronghold',
    label: 'Place the Hidden Mobile Stronghold',
    claim: 'hms.placement',
    fields: (sight) =>
      choice({
        name: 'to',
        label: 'Pointing at',
        claim: 'hms.placement',
        of: 'piece',
        values: PIECE_IDS,
        check: (at) => siteRefusal(sight, at),
      }),
  },
  run(game, { seat }, at: PieceId) {
    pointer.set(game.table, at);
    game.tell(seat, armyEvents.strongholdPlaced({ at }));
  },
});

/** @rule hms.placement */
const afterFirstStorm: Part = AfterStormMoved.on((game) => {
  if (pointer.get(game.table) === null) game.push(Siting, { seat: IXIANS });
});

export const ixianStart: Part[] = [twoKinds, garrison, placedInStorm, Siting, afterFirstStorm];
