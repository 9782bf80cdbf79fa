export * from './core.ts';
export { packs } from './dune.ts';
export { redeal } from './redeal.ts';
export { Forms, Names, Slices, type Shelf } from './kernel/index.ts';
