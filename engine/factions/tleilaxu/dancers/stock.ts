import * as z from 'zod';
import { secret, without, type LeaderId, type TerritoryId } from '../../../board/index.ts';
import {
  defineConstraint,
  defineEffect,
  defineSlice,
  defineTrigger,
  shuffled,
  type Constraint,
  type EffectDef,
  type Game,
  type Seat,
  type Sight,
  type Slice,
  type Trigger,
} from '../../../kernel/index.ts';
import { TLEILAXU } from '../sheet.ts';
import { dancerEvents } from './events.ts';

// The Traitor cards that the Tleilaxu hold are their Face Dancers.

export const DANCERS = 3;

/** The Face Dancers that lie face up. */
export const spentDancers: Slice<LeaderId[]> = defineSlice({
  id: 'revealed-dancers',
  zone: 'table',
  schema: z.array(z.string()).max(DANCERS - 1),
  initial: () => [],
});

/** Why no Face Dancer can be revealed against a winner, by public facts. */
export const DancerBar: Constraint<{ winner: Seat; territory: TerritoryId }> = defineConstraint('battle', 'DancerBar');

/** Fires once a Face Dancer is revealed, and before it does anything. */
export const AfterDancerShown: Trigger<LeaderId> = defineTrigger('battle', 'AfterDancerShown');
/** The Face Dancer revealed in this battle is spent for nothing. */
export const DancerFoiled: EffectDef = defineEffect('dancer-foiled', 'battle');

/** @rule tleilaxu.dancers.cycle */
export function hiddenDancers({ own, table }: Sight): LeaderId[] {
  return without(own.traitors, spentDancers.get(table));
}

/**
 * Shuffles some Face Dancers into the Traitor deck, and only then draws.
 * @rule tleilaxu.dancers.setup
 * @rule tleilaxu.dancers.cycle
 * @rule tleilaxu.dancers.swap
 */
export function redraw(game: Game, returned: readonly LeaderId[], count: number, claim: string): void {
  const own = game.own(TLEILAXU);
  const deck = shuffled(game.random, [...game.hidden.traitorDeck, ...returned]);
  const drawn = deck.slice(0, count);
  game.hidden.traitorDeck = deck.slice(count);
  own.traitors = [...without(own.traitors, returned), ...drawn];
  game.tellOnly([TLEILAXU], TLEILAXU, dancerEvents.drawn({ leaders: drawn }, claim), [
    secret.traitorDeck,
    secret.random,
    // What is left to draw depends on the cards that the others keep.
    secret.sealed,
    ...game.rules.seats.map(secret.traitors),
  ]);
}
