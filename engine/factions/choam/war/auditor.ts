import * as z from 'zod';
import {
  CardDiscarded,
  countSchema,
  defineLeader,
  without,
  type CardId,
  type LeaderSheet,
} from '../../../board/index.ts';
import { defineSlice, type Game, type Part, type Seat, type Slice } from '../../../kernel/index.ts';
import { Battle, cardsIn, opponentOf, PlansRevealed, type Plan } from '../../../phases/index.ts';
import { Capturable } from '../../harkonnen/capture-bar.ts';
import { CHOAM } from '../sheet.ts';

/** @rule choam.auditor.setup */
const AUDITOR: LeaderSheet = { id: 'auditor', name: 'Auditor', faction: CHOAM, strength: 2 };

/** Public facts of the last battle that the Auditor led, from the reveal on. */
interface Trail {
  /** How often he had died before it. A Ghola may have him alive again by the time of the audit. */
  deaths: number;
  /** What the opponent has discarded. */
  discards: CardId[];
  /** The played cards that the opponent still holds, once the battle is decided. */
  kept: CardId[];
}

const trail: Slice<Trail | null> = defineSlice({
  id: 'audit-trail',
  zone: 'table',
  schema: z.strictObject({ deaths: countSchema, discards: z.array(z.string()), kept: z.array(z.string()) }).nullable(),
  initial: () => null,
});

export function isAuditor(leader: string | undefined): boolean {
  return leader === AUDITOR.id;
}

function deaths({ table }: Game): number {
  return table.deaths[AUDITOR.id] ?? 0;
}

/** @rule choam.auditor.audit */
export function cardsDue(game: Game): number {
  return deaths(game) === trail.get(game.table)?.deaths ? 2 : 1;
}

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

/** @rule choam.auditor.audit */
const openTrail: Part = PlansRevealed.on((game, { plans }) =>
  trail.set(game.table, isAuditor(plans[CHOAM]?.leader) ? { deaths: deaths(game), discards: [], kept: [] } : null),
);

/** @rule choam.auditor.pool */
const followDiscards: Part = CardDiscarded.on((game, { seat, card }) => {
  const battle = game.find(Battle);
  if (battle && seat === opponentOf(battle, CHOAM) && cardsIn(game, battle.plans[seat] ?? {}).includes(card))
    trail.get(game.table)?.discards.push(card);
});

/** @rule choam.auditor.immune */
const neverCaptive: Part = Capturable.on((_scene, leader, capturable) => (isAuditor(leader) ? false : capturable));

export const auditor: Part[] = [defineLeader(AUDITOR), trail, openTrail, followDiscards, neverCaptive];
