import { controlsFor, seatChoice, type PackControls } from '../../board/controls.ts';
import { TECH_TOKENS, techOwners } from './tokens.ts';

export const controls: PackControls = {
  title: 'Tech Tokens',
  hint: 'Choose who owns each token.',
  slices: [controlsFor(techOwners, ({ rules }) => TECH_TOKENS.map((id) => seatChoice(rules, rules.name(id), [id])))],
};
