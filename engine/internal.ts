// All that the site, the tools and the tests use of the engine, with every pack installed. The package does not export it.
export * from './core.ts';
export { packs } from './dune.ts';
export { redeal } from './redeal.ts';
export { Forms, Names, Slices, type Form, type ExtensionPoint } from './kernel/index.ts';
export { isHook, type HookInfo } from './kernel/index.ts';

// What the sandbox and the tests still take from particular packs.
export { custody as dukeCustody } from './factions/duke/custody.ts';
export { TENURE_WORDS } from './factions/duke/tenure.ts';
export { ambassadorName, AMBASSADORS } from './factions/ecaz/ambassadors/names.ts';
export { embassy } from './factions/ecaz/ambassadors/stock.ts';
export { aftermath } from './factions/moritani/terror/atomics.ts';
export { TERRORS, terrorSigns } from './factions/moritani/terror/stock.ts';
export { isHigh, worldsInPlay } from './modules/homeworlds/worlds.ts';
