// All that the site, the tools and the tests use of the engine, with every pack installed. The package does not export it.
export * from './core.ts';
export * from './board/controls.ts';
export { packs } from './dune.ts';
export * from './preset-links.ts';
export { redeal } from './redeal.ts';
export * from './replay.ts';
export {
  choicesOf,
  EventTypes,
  Forms,
  Names,
  Slices,
  type EventType,
  type Form,
  type ExtensionPoint,
  type Playout,
  type Registry,
} from './kernel/index.ts';
export { factionSchema, Frames, Game, REFUSAL_CODES, seatSchema } from './kernel/index.ts';
export { isHook, type HookInfo } from './kernel/index.ts';
export { playableAs } from './cards/karama/equivalents.ts';
export { Effects, isDefinedEffect } from './kernel/index.ts';
