- claim: duke.setup
  file: engine/factions/duke/duke.ts
  find: 'export const dukeVidal: Part[] = ['
  replace: |-
    import { BeforePhase } from '../../phases/index.ts';
    import { handDuke } from './custody.ts';
    export const dukeVidal: Part[] = [
      BeforePhase.on((game, phase) => { if (phase === 'setup') handDuke(game, game.rules.seats[0], 'until-battle', 'duke.setup'); }),
