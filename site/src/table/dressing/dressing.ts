import type { Effect, Scene, Seat } from '../../../../engine/core.ts';
import type { Shields } from '../pieces.ts';

export type Fact = [label: string, text: string];
export type Lore = readonly (readonly [heading: string, text: string, claim: string])[];

/** A token or an open card that a pack brings. It has an inspector, and is drawn wherever it stands. */
export interface Prop {
  id: string;
  /** What is written on it. */
  name: string;
  /** The faction whose colours it wears. */
  livery?: string;
  /** The seat that has it. One with neither holder nor place waits beside the board. */
  holder?: Seat;
  /** The place on the map where it stands. */
  at?: string;
  /** What it is, and how it stands in this game. */
  standing: string;
  lore: Lore;
}

/** How the table shows what one pack keeps. A slice that no dressing names is spelt out from its shape. */
export interface Dressing {
  /** Each slice in words, by its id. */
  slices?: Readonly<Record<string, (scene: Scene, value: never) => Fact | Fact[]>>;
  /** The slices that are drawn, and so need no words at the table. */
  drawn?: readonly string[];
  /** The lasting effects that bind or favour a seat, by id. The rest are the engine's bookkeeping. */
  effects?: Readonly<Record<string, (scene: Scene, effect: Effect) => Fact>>;
  /** Secrets may come from `shields` alone, which holds only what the reader may see. */
  props?(scene: Scene, shields: Shields): Prop[];
}

/** A slice is read by its id, so that a page need not fetch a pack to find that it is not in play. */
export function sliceIn<T>(zone: { packs: Record<string, unknown> } | undefined, id: string): T | undefined {
  return zone?.packs[id] as T | undefined;
}
