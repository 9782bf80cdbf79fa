import { sideOf } from '../../board/index.ts';
import type { Part } from '../../kernel/index.ts';
import { LastTurnWinners } from '../../phases/index.ts';
import { GUILD } from './sheet.ts';

/** @rule guild.special-victory */
const outlast: Part = LastTurnWinners.on(
  (scene, _query, outcome) => outcome ?? { winners: sideOf(scene, GUILD), claim: 'guild.special-victory' },
  'default',
);

export const guildVictory: Part[] = [outlast];
