import * as z from 'zod';
import type { Phase } from '../../board/index.ts';
import {
  defineComponents,
  defineSlice,
  seatSchema,
  type Components,
  type Scene,
  type Seat,
  type Slice,
} from '../../kernel/index.ts';

/** @rule e1.components */
export const TECH_TOKENS = ['spice-production', 'axlotl-tanks', 'heighliners'] as const;
export type TechToken = (typeof TECH_TOKENS)[number];

export const techTokens: Components<TechToken> = defineComponents('Tech Token', () => TECH_TOKENS);

interface TechSheet {
  name: string;
  firstOwner: Seat;
  /** The one phase in which it can earn. */
  phase: Phase;
  /** The faction that never triggers it. */
  exempt: Seat;
}

export const TECH_SHEETS: Readonly<Record<TechToken, TechSheet>> = {
  'spice-production': { name: 'Spice Production', firstOwner: 'fremen', phase: 'charity', exempt: 'bene-gesserit' },
  'axlotl-tanks': { name: 'Axlotl Tanks', firstOwner: 'tleilaxu', phase: 'revival', exempt: 'tleilaxu' },
  heighliners: { name: 'Heighliners', firstOwner: 'ixians', phase: 'shipment', exempt: 'guild' },
};

export const techOwners: Slice<Partial<Record<TechToken, Seat>>> = defineSlice({
  id: 'tech-tokens',
  zone: 'table',
  schema: z.partialRecord(z.enum(TECH_TOKENS), seatSchema),
  initial: () => ({}),
});

export function tokensOf({ table }: Scene, seat: Seat): TechToken[] {
  return TECH_TOKENS.filter((token) => techOwners.get(table)[token] === seat);
}
