- claim: duke.setup
  file: engine/factions/duke/duke.ts
  find: 'export const dukeVidal: Part[] = ['
  replace: |-
    import { BeforePhase } from '../../phases/index.ts';
    import { handDuke } from './custody.ts';
    export const dukeVidal: Part[] = [
      BeforePhase.on((game, phase) => { if (phase === 'setup') handDuke(game, game.rules.seats[0], 'until-battle', 'duke.setup'); }),
- claim: q.duke-moritani-captive
  file: engine/factions/moritani/duke-claim.ts
  find: else if (isWithinReach(game))
  replace: else if (isWithinReach(game) && !game.own('harkonnen').leaders.includes(DUKE))
