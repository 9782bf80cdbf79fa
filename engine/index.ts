export * from './core.ts';
export { packs } from './dune.ts';
export { redeal } from './redeal.ts';
