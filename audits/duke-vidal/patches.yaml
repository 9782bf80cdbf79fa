- claim: duke.setup
  file: engine/factions/duke/duke.ts
  find: 'strength: 6, aside: true'
  replace: 'strength: 6, aside: false'
- claim: q.duke-moritani-captive
  file: engine/factions/moritani/duke-claim.ts
  find: else if (isWithinReach(game))
  replace: else if (isWithinReach(game) && !game.own('harkonnen').leaders.includes(DUKE))
