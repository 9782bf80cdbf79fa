import '../dune.ts';

export * from './cannot-fail/index.ts';
export * from './cases/index.ts';
export * from './core.ts';
export * from './lenses/index.ts';
