- claim: cancel.no-synthetic-arrival
  file: engine/factions/ecaz/ambassadors/trigger.ts
  find: 'export const ambassadorTrigger: Part[] = ['
  replace: |-
    import { stacksOf } from '../../../board/index.ts';
    import { BeforePhase } from '../../../phases/index.ts';
    export const ambassadorTrigger: Part[] = [
      BeforePhase.on((game, phase) => { if (phase === 'shipment') for (const seat of game.rules.seats) for (const { at } of stacksOf(game, seat)) game.push(Receive, { seat: ECAZ, entrant: seat, territory: territoryOf(at) }); }),
