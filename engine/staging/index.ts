import '../dune.ts';

export * from './core.ts';
export * from './lenses/index.ts';
