import type { CardId, SpiceCard } from '../../board/index.ts';
import { defineEvents, event } from '../../kernel/index.ts';
import { describePlan, type Plan } from '../../phases/index.ts';

export const atreidesEvents = defineEvents('atreides', {
  cardSeen: event(
    'atreides.auction-peek',
    ({ card }: { card: CardId }, { name }) => `saw that the card is ${name(card)}.`,
  ),
  cardUnseen: event('karama.atreides-auction', () => 'did not see this card.'),
  spiceCardSeen: event(
    'atreides.spice-peek',
    ({ card }: { card: SpiceCard }, { name }) => `saw that the next Spice card is ${name(card)}.`,
  ),
  spiceCardUnseen: event('karama.atreides-spice', () => 'did not see the next Spice card.'),
  prescienceDenied: event('karama.atreides-prescience', () => 'had no prescience in this battle.'),
  mustPlanFirst: event('atreides.special-karama', () => 'must plan first, in sight of Atreides.'),
  planShown: event(
    'auto.full-plan-insight',
    ({ plan }: { plan: Plan }, wording) => `will play ${describePlan(wording, plan)}.`,
  ),
  kwisatzAwoke: event('atreides.kh-awaken', () => 'may now use the Kwisatz Haderach.'),
  kwisatzDenied: event('karama.atreides-kh', () => 'may not use the Kwisatz Haderach in this battle.'),
});
