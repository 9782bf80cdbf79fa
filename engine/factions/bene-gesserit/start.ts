import { PIECE_IDS, placeFromReserves, POLAR_SINK, stacksIn, territoryOf, type PieceId } from '../../board/index.ts';
import {
  choice,
  defineDecision,
  seatedSchema,
  type FrameDef,
  type Game,
  type Part,
  type Seated,
} from '../../kernel/index.ts';
import { AfterForcesPlaced, StartingForces } from '../../phases/index.ts';
import { beneGesseritEvents } from './events.ts';
import { BENE_GESSERIT } from './sheet.ts';

/** @rule bg.start */
function placeFirstForce(game: Game, { seat }: Seated, to: PieceId): void {
  const asAdvisor = to !== POLAR_SINK && stacksIn(game, territoryOf(to)).length > 0;
  placeFromReserves(game, seat, to, { normal: 1, elite: 0 }, asAdvisor);
  game.tell(seat, beneGesseritEvents.started({ at: to, asAdvisor }));
}

const PlaceFirstForce: FrameDef<Seated> = defineDecision({
  kind: 'place-first-force',
  schema: seatedSchema,
  title: () => 'The Bene Gesserit place their starting force.',
  form: {
    type: 'place-first-force',
    label: 'Place the starting force',
    claim: 'bg.start',
    fields: () => choice({ name: 'to', label: 'In', claim: 'bg.start', of: 'piece', values: PIECE_IDS }),
  },
  run: placeFirstForce,
});

export const chosenStart: Part[] = [
  PlaceFirstForce,
  StartingForces.on((_scene, seat, forces) => (seat === BENE_GESSERIT ? {} : forces)),
  AfterForcesPlaced.on((game) => game.push(PlaceFirstForce, { seat: BENE_GESSERIT }), 'second'),
];
