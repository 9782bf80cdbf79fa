// Staging for a page, which installs packs itself and runs no lens.
export * from './fixture.ts';
export { describeAction } from './intents.ts';
export { pieceNamed, spicePieceNamed } from './places.ts';
export { play } from './play.ts';
export type * from './playthrough.ts';
export { DEFAULTS as STAGING_DEFAULTS, SETUP_KEYS } from './position.ts';
export { citedClaims, expectsSomething, runsOf } from './runs.ts';
