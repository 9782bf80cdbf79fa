export * from './cancel.ts';
export * from './cards.ts';
export * from './play.ts';
export { heldNexusCard, nexusHolders } from './stock.ts';
export * from './window.ts';
