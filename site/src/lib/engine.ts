// What pages ask of the engine while they are built. integrations/compiling.ts keeps it out of Astro's bundle.
export { engine, packs, Rulings, type RulingSpec, type Seat } from '../../../engine/internal.ts';
export { citedClaims, runsOf } from '../../../engine/staging/index.ts';
