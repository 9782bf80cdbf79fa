import { illegal, RulesetBar, type Pack, type Part } from '../../kernel/index.ts';
import { advantages } from './advantages.ts';
import { strongholdCardEvents } from './events.ts';
import { holding } from './holders.ts';
import { mobile } from './mobile.ts';
import { strongholdCardsPresentation } from './presentation.ts';

/** @rule strongholds.module */
const advancedOnly: Part = RulesetBar.on(({ rules }) =>
  rules.advanced ? undefined : illegal('strongholds.module', 'Stronghold Cards belong to the Advanced game.'),
);

export const strongholdCardsPack: Pack = {
  id: 'stronghold-cards',
  name: 'Stronghold Cards',
  kind: 'module',
  uses: ['ixians'],
  presentation: strongholdCardsPresentation,
  parts: [strongholdCardEvents, advancedOnly, ...holding, ...mobile, ...advantages],
};
