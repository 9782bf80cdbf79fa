import * as z from 'zod';
import {
  countSchema,
  distinct,
  fieldedStacks,
  holdsAlly,
  killStacks,
  namesOf,
  AlliedLate,
  stacksIn,
  stacksOf,
  territoryOf,
  type TerritoryId,
} from '../../board/index.ts';
import {
  after,
  defineEffect,
  defineFrame,
  defineRuling,
  done,
  endScope,
  openIf,
  passForm,
  reply,
  seatSchema,
  shown,
  type EffectDef,
  type FrameDef,
  type Game,
  type Next,
  type Ruling,
  type Scene,
  type Seat,
  type Shows,
  type View,
} from '../../kernel/index.ts';
import { DeclaredMove, moveForm } from './move.ts';
import { shipForm } from './ship-form.ts';
import { newShipment, Shipment, ShippedToAlly } from './shipment.ts';

export const allyOverlap: Ruling<'next-shipment' | 'next-turn' | 'at-once' | 'each-mover'> = defineRuling({
  id: 'ally-overlap',
  claim: 'q.ally-overlap',
  question: 'When must allies who share a territory part?',
  readings: {
    'next-shipment':
      'In the first Shipment and Movement that they begin as allies, the later mover leaves or loses its forces there.',
    'next-turn': 'From the turn after they ally, the later mover leaves or loses its forces there.',
    'at-once': 'The later mover must leave even in the phase in which they ally.',
    'each-mover': 'Each ally loses its shared forces as its own turn ends.',
  },
  default: () => 'next-shipment',
  presets: { 'treachery-online': 'at-once', landsraad: 'each-mover' },
  formerly: 'next-turn',
});

/** Marks a seat whose turn to ship and move is over. */
export const HasMoved: EffectDef = defineEffect('has-moved', 'phase');
export const TurnPutOff: EffectDef = defineEffect('turn-put-off', 'mover');

export interface MoverData {
  seat: Seat;
  mayShip: boolean;
  moves: number;
}

/**
 * The territories in which a seat would lose its forces, were it to end its turn now.
 * @rule alliance.separate
 * @rule q.ally-overlap
 * @rule enemy.shared-territory
 */
function overstays(scene: Scene, seat: Seat): TerritoryId[] {
  const { ally, alliedOn } = scene.table.players[seat];
  if (ally === null) return [];
  const reading = allyOverlap.in(scene);
  const spared =
    (reading === 'next-turn' && alliedOn === scene.table.turn) ||
    (reading === 'next-shipment' && AlliedLate.has(scene, seat));
  const mustPart = reading === 'each-mover' || (!spared && HasMoved.has(scene, ally));
  const shippedTo = ShippedToAlly.get(scene, seat);
  const lands = distinct(stacksOf(scene, seat).map(({ at }) => territoryOf(at)));
  return lands.filter((land) => (mustPart || land === shippedTo) && holdsAlly(scene, seat, land));
}

/** @rule alliance.separate */
function endTurn(game: Game, { seat }: MoverData): Next {
  if (!TurnPutOff.has(game, seat)) {
    for (const land of overstays(game, seat)) killStacks(game, stacksIn(game, land, seat), 'alliance.separate');
    HasMoved.set(game, seat);
  }
  endScope(game, 'move');
  endScope(game, 'mover');
  return done();
}

function title(scene: Scene, { seat, mayShip, moves }: MoverData): string {
  const left = mayShip ? 'ship, then move' : moves > 0 ? 'move' : 'end the turn';
  const lands = overstays(scene, seat);
  const warning = lands.length > 0 ? ` Forces left beside the ally in ${namesOf(scene, lands)} will be lost.` : '';
  return `${scene.rules.name(seat)} to ${left}.${warning}`;
}

/** @rule shipment.sequence */
export function spendMove(mover: MoverData): void {
  mover.mayShip = false;
  mover.moves--;
}

/**
 * @rule karama.retake
 * @rule q.karama-unaffordable
 */
function afterShipment(_game: Game, mover: MoverData, spent: boolean): Next<'act'> {
  mover.mayShip = !spent;
  return 'act';
}

/** @rule karama.retake */
function afterMove(_game: Game, mover: MoverData, made: boolean): Next<'act'> {
  if (made) spendMove(mover);
  return 'act';
}

/** Whether the player whose turn it is has neither a shipment nor a move left. */
export function isTurnSpent(view: Pick<View, 'frames'>): boolean {
  const mover = shown(view, Mover);
  return mover !== undefined && !mover.mayShip && mover.moves === 0;
}

/** One player's shipment and move. It ends only with a pass, since a card might still buy another move. */
export const Mover: FrameDef<MoverData, undefined, 'shipped' | 'moved'> & Shows<MoverData> = defineFrame({
  kind: 'mover',
  schema: z.strictObject({ seat: seatSchema, mayShip: z.boolean(), moves: countSchema }),
  show: (_game, mover) => mover,
  steps: {
    act: {
      window: 'ready',
      claim: 'shipment.sequence',
      title,
      awaits: (game, { seat }) => (TurnPutOff.has(game, seat) ? [] : [seat]),
      replies: [
        reply({
          form: shipForm,
          params: (_game, { mayShip }: MoverData) => openIf(mayShip),
          run(game, _mover, _seat, shipping) {
            game.call(Shipment, newShipment(game, shipping));
            return 'shipped';
          },
        }),
        reply({
          form: moveForm,
          params: (game, { seat, moves }: MoverData) => openIf(moves > 0 && fieldedStacks(game, seat).length > 0),
          run(game, _mover, _seat, move) {
            game.call(DeclaredMove, move);
            return 'moved';
          },
        }),
        reply({ form: passForm, run: endTurn }),
      ],
      close: endTurn,
    },
    shipped: after(Shipment, afterShipment),
    moved: after(DeclaredMove, afterMove),
  },
});

/** Whether the table is waiting for a seat's shipment. */
export function isDueToShip(game: Game, seat: Seat): boolean {
  const mover = game.top(Mover);
  return mover?.seat === seat && mover.mayShip;
}

/**
 * Whether it is a seat's turn and nothing has happened in it: no shipment, no move, and no card or Karama on either.
 * @rule q.sapho-scope
 */
export function hasYetToBegin(game: Game, seat: Seat): boolean {
  return isDueToShip(game, seat) && !game.table.effects.some(({ until }) => until === 'mover' || until === 'move');
}

/** Closes a turn that `hasYetToBegin`. Its seat joins the queue again. */
export function putOffTurn(game: Game, seat: Seat): void {
  TurnPutOff.set(game, seat);
}
