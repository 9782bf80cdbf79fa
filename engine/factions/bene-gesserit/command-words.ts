import type { Presentation } from '../../board/index.ts';

/** Shared with the Nexus cards, which give the Voice to others. */
export const commandPresentation: Presentation = {
  bindPlans: ['voice:play', 'voice:not-play'],
  effects: {
    'voice:play': ({ rules }, { value }) => ['The Voice', `must play a ${rules.name(String(value)).toLowerCase()}`],
    'voice:not-play': ({ rules }, { value }) => [
      'The Voice',
      `must not play a ${rules.name(String(value)).toLowerCase()}`,
    ],
  },
};
