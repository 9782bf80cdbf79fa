export * from './core.ts';
export { packs } from './dune.ts';
