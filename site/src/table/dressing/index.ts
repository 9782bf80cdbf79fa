import type { Scene } from '../../../../engine/core.ts';
import type { Shields } from '../pieces.ts';
import { choamRichese } from './choam-richese.ts';
import { classic } from './classic.ts';
import type { Dressing, Prop } from './dressing.ts';
import { ecazMoritani } from './ecaz-moritani.ts';
import { ixTleilaxu } from './ix-tleilaxu.ts';

export const DRESSINGS: readonly Dressing[] = [classic, ixTleilaxu, choamRichese, ecazMoritani];

export function propsOf(scene: Scene, shields: Shields): Prop[] {
  return DRESSINGS.flatMap(({ props }) => props?.(scene, shields) ?? []);
}
