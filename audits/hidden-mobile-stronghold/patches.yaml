- claim: hms.separate
  file: engine/phases/collection/collection.ts
  find: for (const stack of stacksOf(game, seat).filter(isActive)) {
  replace: >-
    for (const stack of stacksOf(game, seat).filter(isActive).map((each) => each.at === 'hidden-mobile-stronghold'
    ? { ...each, at: String(game.table.packs.hms) } : each)) {
- claim: ixians.karama.hms
  file: engine/factions/ixians/army/voyage.ts
  find: 'deny: (game, use) => denyPower(game, use, armyEvents.strongholdMoveDenied()),'
  replace: "deny: (game, use) => sail(game, use.data, 'ixians.karama.hms'),"
