- claim: cancel.duke-denial
  file: engine/factions/moritani/duke-claim.ts
  find: "deny: (game, use) => denyPower(game, use, moritaniEvents.dukeDenied(), 'phase'),"
  replace: deny(game, use) { denyPower(game, use, moritaniEvents.dukeDenied(), 'phase'); handDuke(game, MORITANI, 'moritani', 'duke.moritani-acquisition'); },
