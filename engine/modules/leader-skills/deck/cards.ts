import * as z from 'zod';

export const SKILL_NAMES = {
  bureaucrat: 'Bureaucrat',
  diplomat: 'Diplomat',
  'killer-medic': 'Killer Medic',
  'master-of-assassins': 'Master of Assassins',
  mentat: 'Mentat',
  planetologist: 'Planetologist',
  'prana-bindu-adept': 'Prana Bindu Adept',
  'rihani-decipherer': 'Rihani Decipherer',
  sandmaster: 'Sandmaster',
  smuggler: 'Smuggler',
  'spice-banker': 'Spice Banker',
  'suk-graduate': 'Suk Graduate',
  'swordmaster-of-ginaz': 'Swordmaster of Ginaz',
  warmaster: 'Warmaster',
} as const;

export type Skill = keyof typeof SKILL_NAMES;

export const SKILLS: readonly Skill[] = Object.keys(SKILL_NAMES) as Skill[];

export const skillSchema: z.ZodType<Skill, Skill> = z.enum(SKILLS);
