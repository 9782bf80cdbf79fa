import * as z from 'zod';
import {
  addSpice,
  distancesFrom,
  gain,
  pieceSchema,
  spiceAt,
  stackAt,
  territoryOf,
  type PieceId,
  type Stack,
} from '../../../board/index.ts';
import {
  defineOption,
  defineTally,
  illegal,
  seatSchema,
  yesOrNo,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Scene,
  type Seated,
  type Tally,
} from '../../../kernel/index.ts';
import { closedTo, marchers, AfterMove, AfterMoveDeclared, rangeOf, type MoveData } from '../../../phases/index.ts';
import { hasStanding } from '../deck/skilled.ts';
import { tradeEvents } from './events.ts';

const CLAIM = 'skills.sandmaster.standing';
/** The range with which a move set out, since arriving in a city would change it. */
const StartingRange: Tally = defineTally('sandmaster-range', 'move');
const SHARE = 1;

interface Gleaning extends Seated {
  /** Each set of piles that one legal route passes. Any part of a set is listed too. */
  routes: PieceId[][];
}

/**
 * A move names no route, so the piles stand in for one: they must lie on the way, within the group's range.
 * @rule skills.sandmaster.standing
 */
function routesOf(scene: Scene, { seat, to, parts }: MoveData, range: number): PieceId[][] {
  const closed = closedTo(scene, seat);
  const routes: PieceId[][] = [];
  const walk = (from: PieceId, left: number, passed: PieceId[]): void => {
    const reach = distancesFrom(scene, from, left, closed);
    if (!reach.has(to)) return;
    routes.push(passed);
    const visited = [parts[0].at, ...passed].map(territoryOf);
    for (const { at } of scene.table.spice) {
      const distance = reach.get(at);
      if (distance !== undefined && !visited.includes(territoryOf(at))) walk(at, left - distance, [...passed, at]);
    }
  };
  walk(parts[0].at, range, []);
  return routes;
}

/** What the arrival set off may have removed some of the spice. */
function pilesOn(scene: Scene, routes: PieceId[][]): PieceId[] {
  return scene.table.spice.map(({ at }) => at).filter((at) => routes.some((route) => route.includes(at)));
}

const gleanForm: Form<PieceId[][], PieceId[]> = {
  type: 'glean',
  label: 'Take spice on the way',
  claim: CLAIM,
  /** @rule skills.sandmaster.standing */
  *fields(sight, routes) {
    const taken: PieceId[] = [];
    const apart = illegal(CLAIM, 'No route within range passes all of those.');
    for (const at of pilesOn(sight, routes)) {
      const fits = routes.some((route) => [...taken, at].every((pile) => route.includes(pile)));
      const label = `Take ${SHARE} in ${sight.rules.name(at)}`;
      if (
        yield* yesOrNo({
          name: at,
          label,
          claim: CLAIM,
          fallback: fits,
          check: (take) => (take && !fits ? apart : undefined),
        })
      )
        taken.push(at);
    }
    return taken;
  },
};

/** @rule skills.sandmaster.standing */
function glean(game: Game, { seat }: Gleaning, piles: PieceId[]): void {
  for (const at of piles) {
    addSpice(game, at, -SHARE);
    gain(game, seat, SHARE);
    game.tell(seat, tradeEvents.spiceGleaned({ spice: SHARE, at }));
  }
}

const Glean: FrameDef<Gleaning> = defineOption({
  kind: 'glean',
  schema: z.strictObject({ seat: seatSchema, routes: z.array(z.array(pieceSchema)) }),
  title: ({ rules }, { seat }) => `${rules.name(seat)} may take ${SHARE} spice in each territory on the way.`,
  stands: (scene, { routes }) => routes.flat().some((at) => spiceAt(scene, at) > 0),
  form: gleanForm,
  params: (_game, { routes }) => routes,
  run: glean,
});

/** @rule skills.sandmaster.standing */
const noteRange: Part = AfterMoveDeclared.on((game, move) => {
  if (hasStanding(game, move.seat, 'sandmaster'))
    StartingRange.set(game, move.seat, rangeOf(game, marchers(game, move) as Stack).territories);
});

/**
 * Only a player's own move counts: no shipment, worm ride or other journey does. Advisors collect no spice.
 * @rule q.sandmaster-moves
 */
const offerGleaning: Part = AfterMove.on((game, move) => {
  const { seat, to } = move;
  if (hasStanding(game, seat, 'sandmaster') && !stackAt(game, seat, to)?.advisors)
    game.push(Glean, { seat, routes: routesOf(game, move, StartingRange.of(game, seat)) });
});

export const gleaning: Part[] = [StartingRange, Glean, noteRange, offerGleaning];
