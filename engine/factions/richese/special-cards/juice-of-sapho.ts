import * as z from 'zod';
import { CardPauses, holds, playSpecial } from '../../../board/index.ts';
import { specialCard } from '../../../cards/specials/sheet.ts';
import {
  choice,
  defineEffect,
  defineFrame,
  defineOffer,
  defineRuling,
  done,
  waitingShape,
  windowStep,
  type EffectDef,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Ruling,
  type Scene,
  type Seat,
  type Waiting,
} from '../../../kernel/index.ts';
import {
  Auction,
  Battle,
  BattleOrder,
  BeforeMover,
  canBeCalled,
  frontsOf,
  hasYetToBegin,
  moveBidder,
  Mover,
  MoverOrder,
  BeforePhase,
  AfterPlansRevealed,
  putOffTurn,
  ShipmentPhase,
  sidesOf,
  TieWinner,
  yetToBid,
} from '../../../phases/index.ts';
import { specialCardEvents } from './events.ts';
import { isHalted } from './timing.ts';

const CARD = 'juice-of-sapho';
const claim = 'cards.sapho';

const Place: EffectDef<'first' | 'last'> = defineEffect('sapho-place', 'phase');
const Aggressor: EffectDef = defineEffect('sapho-aggressor', 'battle');

export type SaphoUse = 'first' | 'last' | 'aggressor';

const PLACES: readonly SaphoUse[] = ['first', 'last'];

const deadline: Ruling<'until-acting' | 'before-anybody'> = defineRuling({
  id: 'sapho-scope',
  claim: 'q.sapho-scope',
  question: 'Until when may Juice of Sapho put its player first?',
  readings: {
    'until-acting': 'Until that player acts.',
    'before-anybody': 'Only before the first bid on a card, before the first shipment, or between battles.',
  },
  default: () => 'until-acting',
  presets: { 'treachery-online': 'before-anybody' },
});

/** A pause, where play would otherwise run past the moment for the card without asking its possible holders. */
const SaphoPause: FrameDef<Waiting> = defineFrame({
  kind: 'sapho-pause',
  schema: z.strictObject(waitingShape),
  steps: {
    window: windowStep('brief', { claim, title: () => 'Juice of Sapho may be played.', close: () => done() }),
  },
});

/** @rule q.sapho-scope */
const pauses: Part[] = [
  BeforeMover.on((game, { queue }) => {
    if (queue.length === game.rules.seats.length) game.push(SaphoPause, { waiting: [...queue] });
  }, 'card'),
  BeforePhase.on((game, phase) => {
    if (phase !== 'battle') return;
    const fronts = game.rules.seats.flatMap((seat) => frontsOf(game, seat).map(() => seat));
    // A lone battle is a front for each of its sides, and has no order to change.
    if (fronts.length > 2) game.push(SaphoPause, { waiting: game.rules.seats.filter((seat) => fronts.includes(seat)) });
  }),
  AfterPlansRevealed.on((game, battle) => {
    const { aggressor, defender } = battle;
    if (!canBeCalled(game, battle, defender, aggressor)) game.push(SaphoPause, { waiting: [defender] });
  }),
];

/**
 * @rule cards.sapho
 * @rule q.sapho-scope
 */
function battleUses(game: Game, seat: Seat): SaphoUse[] {
  const battle = game.find(Battle);
  const undecided = battle?.winner === null && game.all(Battle, 'close').length === 0;
  const engaged = undecided && sidesOf(battle).includes(seat);
  const toCome = frontsOf(game, seat).length - (engaged ? 1 : 0);
  return [
    ...(undecided && battle.defender === seat && !Aggressor.has(game, seat) ? (['aggressor'] as const) : []),
    ...(toCome > 0 ? PLACES : []),
  ];
}

/** @rule q.sapho-scope */
function uses(game: Game, seat: Seat): readonly SaphoUse[] {
  if (game.table.phase === 'battle') return battleUses(game, seat);
  if (yetToBid(game, seat)) return PLACES;
  const inTurn = game.top(SaphoPause) ?? game.top(Mover);
  const queue = (inTurn && game.find(ShipmentPhase)?.queue) ?? [];
  if (queue.includes(seat)) return PLACES;
  return queue.length > 0 && hasYetToBegin(game, seat) ? ['last'] : [];
}

/** @rule q.sapho-scope */
function isLateToGoFirst(game: Game): boolean {
  if (deadline.in(game) === 'until-acting') return false;
  if (game.table.phase === 'battle') return game.find(Battle) !== undefined;
  return game.table.phase === 'bidding' ? Boolean(game.find(Auction)?.spoken?.length) : !game.top(SaphoPause);
}

export const saphoForm: Form<readonly SaphoUse[], SaphoUse> = {
  type: CARD,
  label: 'Play Juice of Sapho',
  claim,
  fields: (_sight, values) =>
    choice({
      name: 'to',
      label: 'To',
      claim,
      values,
      names: { first: 'Go first', last: 'Go last', aggressor: 'Be the aggressor' },
    }),
};

/** @rule cards.sapho */
function drink(game: Game, seat: Seat, use: SaphoUse): void {
  if (hasYetToBegin(game, seat)) putOffTurn(game, seat);
  playSpecial(game, seat, CARD, claim);
  game.tell(
    seat,
    use === 'aggressor' ? specialCardEvents.becameAggressor() : specialCardEvents.placeChosen({ place: use }),
  );
  if (use === 'aggressor') Aggressor.set(game, seat);
  else if (game.table.phase === 'bidding') moveBidder(game, seat, use);
  else Place.set(game, seat, use);
}

/**
 * @rule cards.sapho
 * @rule cards.sapho.guild
 */
function reorder(scene: Scene, _query: void, order: readonly Seat[]): Seat[] {
  const placed = (place?: SaphoUse): Seat[] => order.filter((seat) => Place.get(scene, seat) === place);
  return [...placed('first'), ...placed(), ...placed('last')];
}

/** @rule cards.sapho */
const winTies: Part = TieWinner.on((scene, { defender }, tie) => {
  return Aggressor.has(scene, defender) ? { seat: defender, claim, reason: 'as the aggressor' } : tie;
}, 'aggressor');

export const juiceOfSapho: Part[] = [
  Place,
  Aggressor,
  specialCard({
    id: CARD,
    name: 'Juice of Sapho',
    copies: 0,
    claim,
    summary: 'Makes you the aggressor in a battle, or first or last where play goes in turn.',
  }),
  deadline,
  SaphoPause,
  ...pauses,
  MoverOrder.on(reorder),
  BattleOrder.on(reorder),
  winTies,
  defineOffer({
    form: saphoForm,
    timing: 'timely',
    params(game, seat) {
      const open = holds(game, seat, CARD) && !isHalted(game) ? uses(game, seat) : [];
      const timely = open.filter((use) => use !== 'first' || !isLateToGoFirst(game));
      return timely.length > 0 ? timely : undefined;
    },
    run: drink,
  }),
  CardPauses.add({ kind: 'sapho-pause', card: CARD }),
];
