export * from './fixture.ts';
export { describeAction } from './intents.ts';
export * from './lenses/index.ts';
export { play } from './play.ts';
export type * from './playthrough.ts';
export { citedClaims, expectsSomething, runsOf } from './runs.ts';
