import type { World } from '../kernel/index.ts';

/** A frame in a version 1 save has no `cause`, and was told apart by its claim. This never changes. */
export const FIRST_CAUSES: World['firstCauses'] = {
  'battle.winner-forces': 'dial',
  'occupy.win-losses': 'joint-victory',
  'guild.half-price': 'guild-rate',
  'guild.return-price': 'guild-rate',
  'guild.ally': 'guild-rate',
  'richese.alliance.no-field.price': 'lent-token',
  'tleilaxu.early-leader': 'early-sale',
};
