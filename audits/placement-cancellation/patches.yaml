- claim: cancel.duke-denial
  file: engine/factions/moritani/duke-claim.ts
  find: "deny: (game, use) => denyUse(game, use, 'cancel.duke-denial', 'did not gain Duke Vidal.', 'phase'),"
  replace: deny(game, use) { denyUse(game, use, 'cancel.duke-denial', 'did not gain Duke Vidal.', 'phase'); handDuke(game, MORITANI, 'moritani', 'duke.moritani-acquisition'); },
