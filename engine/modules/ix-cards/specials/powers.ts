import { defineCards } from '../../../board/index.ts';
import type { Chapter, Part } from '../../../kernel/index.ts';
import { amal } from './amal.ts';
import { harvester } from './harvester.ts';
import { phaseStart } from './opening.ts';
import { thumper } from './thumper.ts';

const kullWahad: Part = defineCards({
  id: 'kull-wahad',
  name: 'Kull Wahad',
  copies: 1,
  summary: 'Fills a weapon or defense slot, to no effect.',
  claim: 'card.worthless',
  classes: ['worthless'],
  slots: ['weapon', 'defense'],
});

export const ixCardsSpecials: Chapter = { parts: [...phaseStart, ...amal, ...harvester, ...thumper, kullWahad] };
