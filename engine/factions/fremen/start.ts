import {
  describeGroup,
  inWords,
  placeFromReserves,
  sizeOf,
  territory,
  totalOf,
  type Detachment,
} from '../../board/index.ts';
import {
  amount,
  defineDecision,
  seatedSchema,
  type Form,
  type FrameDef,
  type Part,
  type Seated,
} from '../../kernel/index.ts';
import { ForcesPlaced } from '../../phases/index.ts';
import { FREMEN } from './sheet.ts';

const STARTING_FORCES = 10;
/** The last takes whatever the others leave. */
const HOMES = ['false-wall-south', 'false-wall-west', 'sietch-tabr'].flatMap((land) => territory(land).pieces);

const settleForm: Form<null, Detachment[]> = {
  type: 'place-forces',
  label: 'Place the starting forces',
  claim: 'setup.assets',
  /** @rule setup.assets */
  *fields({ rules, table }) {
    const parts: Detachment[] = [];
    for (const at of HOMES) {
      const placed = totalOf(parts);
      const left = STARTING_FORCES - sizeOf(placed);
      const range = at === HOMES.at(-1) ? { min: left, max: left } : { min: 0, max: left, fallback: 0 };
      const count = yield* amount({ name: at, label: rules.name(at), claim: 'setup.assets', ...range });
      const max = Math.min(count, table.players[FREMEN].reserves.elite - placed.elite);
      const elite =
        max > 0
          ? yield* amount({
              name: `elite@${at}`,
              label: 'Of which Fedaykin',
              claim: 'fremen.fedaykin',
              min: 0,
              max,
              fallback: 0,
            })
          : 0;
      if (count > 0) parts.push({ at, normal: count - elite, elite });
    }
    return parts;
  },
};

const Settle: FrameDef<Seated> = defineDecision({
  kind: 'place-forces',
  schema: seatedSchema,
  title: () => `The Fremen share ${STARTING_FORCES} forces between their three homes.`,
  form: settleForm,
  run(game, { seat }, parts) {
    for (const part of parts) placeFromReserves(game, seat, part.at, part);
    game.say(
      seat,
      'setup.assets',
      `placed ${inWords(parts.map((part) => `${describeGroup(game, seat, part)} in ${game.name(part.at)}`))}.`,
    );
  },
});

export const desertStart: Part[] = [Settle, ForcesPlaced.on((game) => game.push(Settle, { seat: FREMEN }), 'first')];
