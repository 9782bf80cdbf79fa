import { PIECE_IDS, placeFromReserves, stacksIn, territoryOf } from '../../board/index.ts';
import {
  choice,
  defineDecision,
  illegal,
  seatedSchema,
  type FrameDef,
  type Part,
  type Seated,
} from '../../kernel/index.ts';
import { AfterForcesPlaced } from '../../phases/index.ts';
import { moritaniEvents } from './events.ts';
import { MORITANI } from './sheet.ts';

const STARTING_FORCES = 6;
const CLAIM = 'moritani.start-forces';

/** @rule moritani.start-forces */
const Encamp: FrameDef<Seated> = defineDecision({
  kind: 'encamp',
  schema: seatedSchema,
  title: () => `Moritani place ${STARTING_FORCES} forces in any empty territory.`,
  form: {
    type: 'encamp',
    label: 'Place the starting forces',
    claim: CLAIM,
    fields: (sight) =>
      choice({
        name: 'to',
        label: 'In',
        claim: CLAIM,
        of: 'piece',
        values: PIECE_IDS,
        check: (at) =>
          stacksIn(sight, territoryOf(at)).length > 0 ? illegal(CLAIM, 'Another faction is there.') : undefined,
      }),
  },
  run(game, { seat }, to) {
    placeFromReserves(game, seat, to, { normal: STARTING_FORCES, elite: 0 });
    game.tell(seat, moritaniEvents.forcesPlaced({ forces: STARTING_FORCES, at: to }));
  },
});

/** @rule moritani.sets-up-last */
const placeLast: Part = AfterForcesPlaced.on((game) => game.push(Encamp, { seat: MORITANI }), 'last');

export const moritaniStart: Part[] = [Encamp, placeLast];
