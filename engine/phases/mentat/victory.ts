import {
  distinct,
  occupants,
  occupies,
  sideOf,
  stormOrder,
  strongholdsInPlay,
  type Outcome,
  type TerritoryId,
} from '../../board/index.ts';
import {
  defineModifier,
  defineRuling,
  type Game,
  type Modifier,
  type Ruling,
  type Scene,
  type Seat,
} from '../../kernel/index.ts';
import { mentatEvents } from './events.ts';
import { allianceVictory, lastTurn } from './variants.ts';

export const fallbackCount: Ruling<'alone' | 'together'> = defineRuling({
  id: 'fallback',
  claim: 'q.fallback',
  question: 'How do allies and ties fare when most strongholds wins?',
  readings: {
    alone: 'Each faction counts alone, and tied factions all win.',
    together: 'Allies add their strongholds together, and storm order breaks a tie.',
  },
  default: () => 'alone',
  presets: { 'treachery-online': 'together' },
});

export const simultaneousWin: Ruling<'shared' | 'storm-order'> = defineRuling({
  id: 'simultaneous-win',
  claim: 'q.simultaneous-win',
  question: 'Who wins when two sides meet a condition for victory at the same check?',
  readings: {
    shared: 'They all win.',
    'storm-order': 'Only the side that is first in storm order.',
  },
  default: () => 'shared',
  presets: { 'treachery-online': 'storm-order', landsraad: 'storm-order' },
});

/** Who wins a last turn that strongholds have not decided. Each stage is asked only while nobody has won. */
export const LastTurnWinners = defineModifier<void, Outcome | null>('mentat', 'LastTurnWinners').inStages(
  'condition',
  'default',
  'fallback',
);
/** A way to win in any turn, besides holding enough strongholds. */
export const OtherVictory: Modifier<void, Outcome | null> = defineModifier('mentat', 'OtherVictory');
/** Whether a stronghold that a seat's side holds counts as that seat's own. */
export const DoesControl: Modifier<{ seat: Seat; land: TerritoryId }, boolean> = defineModifier(
  'mentat',
  'DoesControl',
);
/** What a seat holds off the board that counts towards victory, in strongholds. */
export const ExtraStrongholds: Modifier<Seat, number> = defineModifier('mentat', 'ExtraStrongholds');
/** How a game was won: in any turn, by a power when the last turn ends, or by the most strongholds after that. */
export type VictoryCause = 'outright' | 'last-turn' | 'most-strongholds';
/** Lets a secret take a victory from its winners. */
export const FinalOutcome: Modifier<VictoryCause, Outcome, Game> = defineModifier('mentat', 'FinalOutcome');

/** The territories that count towards victory, which need not be strongholds to any other rule. */
export const VictoryLands: Modifier<void, readonly TerritoryId[]> = defineModifier('mentat', 'VictoryLands');

export function victoryLands(scene: Scene): readonly TerritoryId[] {
  return VictoryLands.apply(scene, undefined, strongholdsInPlay(scene));
}

/**
 * @rule victory.contested
 * @rule occupy.control.counts-once
 */
export function strongholdsOf(scene: Scene, side: readonly Seat[]): TerritoryId[] {
  return victoryLands(scene).filter((land) => {
    const there = occupants(scene, land);
    return there.length > 0 && there.every((seat) => side.includes(seat));
  });
}

/**
 * A side's strongholds, and whatever else counts as one.
 * @rule tech.victory.allies
 */
export function victoryCount(scene: Scene, side: readonly Seat[]): number {
  return side.reduce((count, seat) => ExtraStrongholds.apply(scene, seat, count), strongholdsOf(scene, side).length);
}

/**
 * @rule victory.solo
 * @rule victory.alliance
 * @rule victory.two-player
 * @rule variant.alliance-victory
 */
export function goalOf(scene: Scene, side: readonly Seat[]): { strongholds: number; claim: string } {
  if (side.length > 1)
    return allianceVictory.in(scene) === 'three'
      ? { strongholds: 3, claim: 'variant.alliance-victory' }
      : { strongholds: 4, claim: 'victory.alliance' };
  return scene.rules.seats.length === 2
    ? { strongholds: 4, claim: 'victory.two-player' }
    : { strongholds: 3, claim: 'victory.solo' };
}

/**
 * A shared win cites the condition that the first side in storm order met.
 * @rule q.simultaneous-win
 */
function outrightWinners(game: Game): Outcome | null {
  const other = OtherVictory.apply(game, undefined, null);
  const wins = stormOrder(game).flatMap((seat) => {
    const winners = sideOf(game, seat);
    const { strongholds, claim } = goalOf(game, winners);
    if (victoryCount(game, winners) >= strongholds) return { winners, claim };
    return other?.winners.includes(seat) ? other : [];
  });
  const [first = null] = wins;
  const winners = distinct(wins.flatMap((win) => win.winners));
  if (!first || winners.length === first.winners.length) return first;
  game.announce(mentatEvents.severalSidesQualified());
  return simultaneousWin.in(game) === 'shared' ? { winners, claim: first.claim } : first;
}

/** @rule q.fallback */
function leadingSide(scene: Scene): Outcome {
  const sides = stormOrder(scene).map((seat) => sideOf(scene, seat));
  const held = sides.map((side) => victoryCount(scene, side));
  return { winners: sides[held.indexOf(Math.max(...held))], claim: 'victory.fallback-most' };
}

/**
 * Allies count apart. An ally is no opponent, so a stronghold that the two share counts for each.
 * @rule victory.fallback-most
 * @rule q.fallback
 */
export function mostStrongholds(scene: Scene): Outcome {
  if (fallbackCount.in(scene) === 'together') return leadingSide(scene);
  const seats = stormOrder(scene);
  const held = seats.map(
    (seat) =>
      strongholdsOf(scene, sideOf(scene, seat)).filter((land) =>
        DoesControl.apply(scene, { seat, land }, occupies(scene, seat, land)),
      ).length + ExtraStrongholds.apply(scene, seat, 0),
  );
  return { winners: seats.filter((_seat, index) => held[index] === Math.max(...held)), claim: 'victory.fallback-most' };
}

/**
 * No window opens here, so there is nothing for a card to stop.
 * @rule victory.order
 * @rule game.length
 * @rule karama.immune
 */
export function checkVictory(game: Game): Outcome | null {
  const outright = outrightWinners(game);
  if (outright) return FinalOutcome.apply(game, 'outright', outright);
  if (game.table.turn !== lastTurn(game)) return null;
  const special = LastTurnWinners.apply(game, undefined, null);
  return special
    ? FinalOutcome.apply(game, 'last-turn', special)
    : FinalOutcome.apply(game, 'most-strongholds', mostStrongholds(game));
}
