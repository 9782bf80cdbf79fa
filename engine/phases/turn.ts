import * as z from 'zod';
import { PHASES, refundAid, secret, type Phase } from '../board/index.ts';
import {
  defineFrame,
  defineTrigger,
  done,
  endScope,
  type FrameDef,
  type Game,
  type Next,
  type Trigger,
} from '../kernel/index.ts';
import { BattlePhase } from './battle/phase.ts';
import { BiddingPhase } from './bidding/bidding.ts';
import { CharityPhase } from './charity/charity.ts';
import { CollectionPhase } from './collection/collection.ts';
import { turnEvents } from './events.ts';
import { MentatPhase } from './mentat/mentat.ts';
import { RevivalPhase } from './revival/revival.ts';
import { SetupPhase } from './setup/setup.ts';
import { ShipmentPhase } from './shipment/phase.ts';
import { SpiceBlowPhase } from './spice-blow/blow.ts';
import { StormPhase } from './storm/storm.ts';

const OPENERS: Readonly<Record<Phase | 'setup', (game: Game) => void>> = {
  setup: (game) => game.push(SetupPhase, null),
  storm: (game) => game.push(StormPhase, { waiting: [], distance: null }),
  'spice-blow': (game) => game.push(SpiceBlowPhase, null),
  charity: (game) => game.push(CharityPhase, { waiting: [] }),
  bidding: (game) => game.push(BiddingPhase, { opener: null }),
  revival: (game) => game.push(RevivalPhase, { waiting: [] }),
  shipment: (game) => game.push(ShipmentPhase, { queue: [] }),
  battle: (game) => game.push(BattlePhase, null),
  collection: (game) => game.push(CollectionPhase, null),
  mentat: (game) => game.push(MentatPhase, { waiting: [] }),
};

/** The phase that each phase's frame plays. */
const PHASE_OF_FRAME: Readonly<Record<string, Phase | 'setup'>> = {
  [SetupPhase.kind]: 'setup',
  [StormPhase.kind]: 'storm',
  [SpiceBlowPhase.kind]: 'spice-blow',
  [CharityPhase.kind]: 'charity',
  [BiddingPhase.kind]: 'bidding',
  [RevivalPhase.kind]: 'revival',
  [ShipmentPhase.kind]: 'shipment',
  [BattlePhase.kind]: 'battle',
  [CollectionPhase.kind]: 'collection',
  [MentatPhase.kind]: 'mentat',
};

/** Fires as a phase is announced. Whatever it asks is settled before anything in that phase happens. */
export const AfterPhaseAnnounced: Trigger<Phase | 'setup'> = defineTrigger('any', 'AfterPhaseAnnounced');
export const BeforePhase: Trigger<Phase | 'setup'> = defineTrigger('any', 'BeforePhase');
export const AfterPhase = defineTrigger<Phase | 'setup'>('any', 'AfterPhase').inStages(
  'powers',
  'market',
  'payout',
  'last',
  'stop',
);

function openPhase(game: Game): Next<'begin'> {
  const { turn, phase } = game.table;
  // The sizes of hands are public from the first moment of Bidding, before they are declared.
  const reveals = phase === 'bidding' ? game.rules.seats.map(secret.handSize) : [];
  game.announce(phase === 'setup' ? turnEvents.setUp() : turnEvents.phaseBegan({ turn, phase }), reveals);
  AfterPhaseAnnounced.fire(game, phase);
  return 'begin';
}

/**
 * @rule game.phases
 * @rule cancel.duke-successor
 */
function nextPhase(game: Game): Next<'open'> {
  const { table } = game;
  for (const seat of game.rules.seats) refundAid(game, seat);
  endScope(game, 'phase');
  if (table.phase === 'mentat') {
    endScope(game, 'turn');
    table.turn++;
  }
  table.phase = table.phase === 'setup' ? PHASES[0] : PHASES[(PHASES.indexOf(table.phase) + 1) % PHASES.length];
  return 'open';
}

function loadProblem({ state: { stack }, table }: Game): string | undefined {
  if (stack.findLastIndex(({ kind }) => kind === 'turns') > 0) return 'it is not at the bottom of the stack';
  const stray = stack.find(({ kind }) => (PHASE_OF_FRAME[kind] ?? table.phase) !== table.phase);
  return stray && `the ${PHASE_OF_FRAME[stray.kind]} phase is being played, but the table is at ${table.phase}`;
}

/** The bottom frame of every game: it plays phase after phase, from `table.phase` on, until somebody has won. */
export const Turns: FrameDef<null> = defineFrame({
  kind: 'turns',
  schema: z.null(),
  loadProblem,
  steps: {
    open: openPhase,
    begin(game: Game): Next<'play'> {
      BeforePhase.fire(game, game.table.phase);
      return 'play';
    },
    play(game: Game): Next<'close'> {
      OPENERS[game.table.phase](game);
      return 'close';
    },
    close(game: Game): Next<'next'> {
      if (game.table.outcome) return done();
      AfterPhase.fire(game, game.table.phase);
      return 'next';
    },
    next: nextPhase,
  },
});

/** A new game has no frames until its first is stacked, so this passes while that one is pending. */
export function playGoesOn({ state, table, pushed }: Game): string | undefined {
  const frames = state.stack.length + pushed.length;
  if (table.outcome) return frames === 0 ? undefined : 'the game is over, yet play goes on';
  return (state.stack[0] ?? pushed[0])?.kind === 'turns' ? undefined : 'nobody has won, yet no turn is being played';
}
