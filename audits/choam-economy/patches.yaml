- claim: choam.karama.inflation
  file: engine/factions/choam/economy/inflation.ts
  find: 'deny: (game, use) => denyPower(game, use, economyEvents.inflationDenied()),'
  replace: "deny(game, use) { denyPower(game, use, economyEvents.inflationDenied()); token.set(game.table, 'removed'); },"
