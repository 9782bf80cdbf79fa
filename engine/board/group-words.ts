import { defineModifier, type Modifier, type Ruled, type Seat } from '../kernel/index.ts';
import { counted, inWords } from './lists.ts';
import { factionOf } from './sheets.ts';
import type { Group } from './zones.ts';

/** A faction's own words for a group of its forces. */
export const GroupWords: Modifier<{ seat: Seat; group: Group }, string | undefined, Ruled> = defineModifier(
  'any',
  'GroupWords',
);

/** "3 forces", "2 forces and 1 Sardaukar". */
export function describeGroup(on: Ruled, seat: Seat, { normal, elite }: Group): string {
  const own = GroupWords.apply(on, { seat, group: { normal, elite } }, undefined);
  if (own) return own;
  const ordinary = normal > 0 || elite === 0 ? [counted(normal, 'force')] : [];
  return inWords(elite > 0 ? [...ordinary, `${elite} ${factionOf(on, seat).elite?.name}`] : ordinary);
}
