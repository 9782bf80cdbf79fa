import { counted, type CardId, type LeaderId } from '../../../board/index.ts';
import { defineEvents, event, type Seat } from '../../../kernel/index.ts';
import type { Skill } from '../deck/cards.ts';

export const strengthEvents = defineEvents('leader-skills-strength', {
  stakePaid: event(
    'skills.spice-banker.battle',
    ({ spice, leader }: { spice: number; leader: LeaderId }, { name }) =>
      `paid the ${spice} spice put on ${name(leader)}.`,
  ),
  mentatAnswered: event('skills.mentat.standing', () => 'answered the Mentat.'),
  mentatAsked: event(
    'skills.mentat.standing',
    ({ target, weapon }: { target: Seat; weapon: CardId }, { name }) =>
      `had the Mentat ask ${name(target)} for ${name(weapon)}.`,
  ),
  cardShown: event('skills.mentat.standing', ({ card }: { card: CardId }, { name }) => `showed ${name(card)}.`),
  noCardToShow: event('q.mentat-empty', () => 'had no card to show.'),
  bonusAdded: event(
    null,
    ({ strength, leader, skill }: { strength: number; leader: LeaderId; skill: Skill }, { name }) =>
      `added ${strength} to ${name(leader)}, for the ${name(skill)} skill.`,
  ),
  lostToBureaucrat: event(
    'skills.bureaucrat.battle',
    ({ lost }: { lost: number }) => `lost ${lost} to the Bureaucrat, for occupying ${counted(lost, 'stronghold')}.`,
  ),
});
