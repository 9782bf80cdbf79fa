- claim: ixians.karama.substitution
  file: engine/factions/ixians/army/substitution.ts
  find: 'deny: (game, use) => denyPower(game, use, armyEvents.substitutionDenied()),'
  replace: 'deny: (game, use) => swap(game, use.data),'
