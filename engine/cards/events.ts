import { counted } from '../board/index.ts';
import { defineEvents, event } from '../kernel/index.ts';
import type { Query } from './truthtrance/questions.ts';

export const baseCardEvents = defineEvents('base-cards', {
  halfPrice: event('karama.shipment', () => 'may ship at half price.'),
  usedAsKarama: event(null, () => 'used that card as a Karama.'),
  mayDeclareAgain: event('q.kull-nesting', () => 'may declare that Karama again.'),
  shieldWallDestroyed: event('card.atomics-exposure', () => 'played Family Atomics, and brought down the Shield Wall.'),
  stormSteered: event(
    'card.weather-control',
    ({ sectors }: { sectors: number }) => `set the storm to move ${counted(sectors, 'sector')}.`,
  ),
  truthtranceDeclared: event('card.truthtrance', () => 'declared a Truthtrance.'),
  asked: event(
    'card.truthtrance',
    ({ target, text, enforced }: Query & { enforced: boolean }, { name }) =>
      `asked ${name(target)}: “${text}”${enforced ? '' : ' (The answer is not enforced.)'}`,
  ),
  answered: event('card.truthtrance', ({ verdict }: { verdict: 'yes' | 'no' }) => `answered ${verdict}.`),
  couldNotAnswer: event('card.truthtrance-unknown', () => 'could not know the answer.'),
  truthtranceKept: event('card.truthtrance-unknown', () => 'kept the Truthtrance.'),
});
