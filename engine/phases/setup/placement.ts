import * as z from 'zod';
import {
  countSchema,
  distinct,
  factionOf,
  namesOf,
  pieceSchema,
  placeFromReserves,
  reservesOf,
  sizeOf,
  territoryOf,
  totalOf,
  type Detachment,
  type PieceId,
} from '../../board/index.ts';
import { amount, defineDecision, seatSchema, type Form, type FrameDef, type Seated } from '../../kernel/index.ts';
import { setupEvents } from './events.ts';

/** Starting forces that their faction shares out as it likes. */
export interface PlacementData extends Seated {
  forces: number;
  /** The last takes whatever the others leave. */
  places: PieceId[];
  claim: string;
}

const placementForm: Form<PlacementData, Detachment[]> = {
  type: 'place-forces',
  label: 'Place the starting forces',
  claim: 'setup.assets',
  /** @rule setup.assets */
  *fields(sight, { seat, forces, places, claim }) {
    const parts: Detachment[] = [];
    for (const at of places) {
      const placed = totalOf(parts);
      const left = forces - sizeOf(placed);
      const range = at === places.at(-1) ? { min: left, max: left } : { min: 0, max: left, fallback: 0 };
      const count = yield* amount({ name: at, label: sight.rules.name(at), claim, ...range });
      const max = Math.min(count, reservesOf(sight, seat).elite - placed.elite);
      const label = `Of which ${factionOf(sight, seat).elite?.name}`;
      const elite = max > 0 ? yield* amount({ name: `elite@${at}`, label, claim, min: 0, max, fallback: 0 }) : 0;
      if (count > 0) parts.push({ at, normal: count - elite, elite });
    }
    return parts;
  },
};

export const Placement: FrameDef<PlacementData> = defineDecision({
  kind: 'place-forces',
  schema: z.strictObject({
    seat: seatSchema,
    forces: countSchema,
    places: z.array(pieceSchema).min(1),
    claim: z.string(),
  }),
  title: (scene, { seat, forces, places }) =>
    `${scene.rules.name(seat)} to place ${forces} forces in ${namesOf(scene, distinct(places.map(territoryOf)))}.`,
  form: placementForm,
  params: (_game, placement) => placement,
  run(game, { seat, claim }, parts) {
    for (const part of parts) placeFromReserves(game, seat, part.at, part);
    game.tell(seat, setupEvents.forcesPlaced({ seat, parts }, claim));
  },
});
