import type { Scene } from '../../../../engine/core.ts';
import type { Shields } from '../pieces.ts';
import { choamRichese } from './choam-richese.ts';
import { classic } from './classic.ts';
import type { Dressing, Prop } from './dressing.ts';
import { ecazMoritani } from './ecaz-moritani.ts';
import { ixTleilaxu } from './ix-tleilaxu.ts';
import { nexusCards } from './nexus-cards.ts';
import { leaderSkills } from './leader-skills.ts';
import { discoveries } from './discoveries.ts';

export const DRESSINGS: readonly Dressing[] = [
  classic,
  ixTleilaxu,
  choamRichese,
  ecazMoritani,
  nexusCards,
  leaderSkills,
  discoveries,
];

export function propsOf(scene: Scene, shields: Shields): Prop[] {
  return DRESSINGS.flatMap(({ props }) => props?.(scene, shields) ?? []);
}
