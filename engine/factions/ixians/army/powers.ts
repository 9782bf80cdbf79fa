import type { PartGroup } from '../../../kernel/index.ts';
import { cyborgs } from './cyborgs.ts';
import { armyEvents } from './events.ts';
import { ixianStart } from './start.ts';
import { stronghold } from './stronghold.ts';
import { substitution } from './substitution.ts';
import { karamaVoyage, voyagePause, voyage } from './voyage.ts';

export const ixiansArmy: PartGroup = {
  parts: [armyEvents, ...ixianStart, ...cyborgs, ...substitution, ...stronghold, ...voyage],
  advanced: [karamaVoyage, voyagePause],
};
