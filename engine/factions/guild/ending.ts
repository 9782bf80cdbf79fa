import { sharedWith, type PackEnding } from '../../phases/mentat/ending.ts';
import { guildPack } from './pack.ts';
import { GUILD } from './sheet.ts';

export const ending: PackEnding = {
  pack: guildPack,
  wins: {
    'guild.special-victory': (finish, winners) =>
      `Nobody had won when turn ${finish.table.turn}, the last, ended, so the Guild won by default.${sharedWith(finish, GUILD, winners)}`,
  },
};
