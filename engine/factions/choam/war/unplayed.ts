import * as z from 'zod';
import { AfterDiscard, countSchema, secret, without, type CardId } from '../../../board/index.ts';
import { defineSlice, shuffled, type Game, type Part, type Seat, type Slice } from '../../../kernel/index.ts';
import { Battle, cardsIn, opponentOf, type BattleData, type Plan, type Targeting } from '../../../phases/index.ts';
import { CHOAM } from '../sheet.ts';
import { unplayedEvents } from './events.ts';

// A look, after a battle, at cards that were not played in it.

/** Public facts of the last battle that could end in such a look, from the reveal on. */
interface Trail {
  /** How often the Auditor had died before it. A Ghola may have him alive again by the time of the audit. */
  deaths: number;
  /** What the opponent has discarded. */
  discards: CardId[];
  /** The played cards that the opponent still holds, once the battle is decided. */
  kept: CardId[];
}

export const trail: Slice<Trail | null> = defineSlice({
  id: 'audit-trail',
  zone: 'table',
  schema: z.strictObject({ deaths: countSchema, discards: z.array(z.string()), kept: z.array(z.string()) }).nullable(),
  initial: () => null,
});

/**
 * A second copy of a card that was played and lost is still there to be seen.
 * @rule choam.auditor.pool
 */
export function noteKeptCards(game: Game, plan: Plan): void {
  const facts = trail.get(game.table);
  if (facts) facts.kept = without(cardsIn(game, plan), facts.discards);
}

/** @rule choam.auditor.pool */
export function auditPool(game: Game, target: Seat): CardId[] {
  return without(game.own(target).hand, trail.get(game.table)?.kept ?? []);
}

export function showUnplayed(game: Game, { seat, target }: Targeting, count: number, claim: string): void {
  const seen = shuffled(game.random, auditPool(game, target)).slice(0, count);
  game.tellOnly([seat, target], seat, unplayedEvents.seen({ cards: seen }, claim), [
    secret.hand(target),
    secret.handSize(target),
    secret.random,
  ]);
}

/**
 * CHOAM's opponent or, in a game without CHOAM, the loser.
 * @rule choam.auditor.pool
 * @rule nexus-choam.secret-ally-inspect
 */
function isWatched(game: Game, battle: BattleData, seat: Seat): boolean {
  return game.rules.seats.includes(CHOAM) ? seat === opponentOf(battle, CHOAM) : seat !== battle.winner;
}

/** @rule choam.auditor.pool */
const followDiscards: Part = AfterDiscard.on((game, { seat, card }) => {
  const battle = game.find(Battle);
  if (battle && isWatched(game, battle, seat) && cardsIn(game, battle.plans[seat] ?? {}).includes(card))
    trail.get(game.table)?.discards.push(card);
});

export const unplayedCards: Part[] = [unplayedEvents, trail, followDiscards];
