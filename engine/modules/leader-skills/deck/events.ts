import { inWords, type LeaderId } from '../../../board/index.ts';
import { defineEvents, event } from '../../../kernel/index.ts';
import type { Skill } from './cards.ts';

export const skillDeckEvents = defineEvents('leader-skills-deck', {
  dealt: event('skills.setup.deal', () => 'Each player was dealt 2 Leader Skills.'),
  drewAgain: event('skills.revival', () => 'drew 2 Leader Skills.'),
  drawn: event(null, ({ cards }: { cards: Skill[] }, { name }) => `drew the skills ${inWords(cards.map(name))}.`),
  taught: event(
    null,
    ({ leader, skill }: { leader: LeaderId; skill: Skill }, { name }) =>
      `gave ${name(leader)} the ${name(skill)} skill.`,
  ),
  shuffledBack: event(
    'skills.death.card',
    ({ skill, leader }: { skill: Skill; leader: LeaderId }, { name }) =>
      `shuffled the ${name(skill)} skill of ${name(leader)} back into the deck.`,
  ),
  captured: event(
    'skills.capture',
    ({ skill, leader }: { skill: Skill; leader: LeaderId }, { name }) =>
      `took the ${name(skill)} skill along with ${name(leader)}.`,
  ),
  notCaptured: event('skills.capture', ({ leader }: { leader: LeaderId }, { name }) => `still had ${name(leader)}.`),
  leaderShown: event(
    'skills.posture',
    ({ leader }: { leader: LeaderId }, { name }) => `left ${name(leader)} in front of the shield.`,
  ),
  leaderHidden: event(
    'skills.posture',
    ({ leader }: { leader: LeaderId }, { name }) => `took ${name(leader)} behind the shield.`,
  ),
});
