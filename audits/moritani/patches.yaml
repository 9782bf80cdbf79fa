- claim: moritani.sets-up-last
  file: engine/factions/moritani/start.ts
  find: "{ seat: MORITANI }), 'last');"
  replace: "{ seat: MORITANI }), 'first');"
- claim: moritani.ally-keeps-karama
  file: engine/factions/moritani/ally-keeps.ts
  find: 'deny: (game, use) => denyPower(game, use, moritaniEvents.keepingDenied()),'
  replace: 'deny: (game, use) => spareForfeit(game, use.data.card),'
