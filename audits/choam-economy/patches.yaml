- claim: choam.karama.inflation
  file: engine/factions/choam/economy/inflation.ts
  find: "deny: (game, use) => denyUse(game, use, 'choam.karama.inflation', 'kept the Inflation token for a later turn.'),"
  replace: "deny(game, use) { denyUse(game, use, 'choam.karama.inflation', 'lost the token.'); token.set(game.table, 'removed'); },"
