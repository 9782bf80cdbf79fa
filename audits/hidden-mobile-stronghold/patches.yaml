- claim: hms.protection
  file: engine/board/hazards.ts
  find: places.includes(at)
  replace: "(places.includes(at) || at === 'hidden-mobile-stronghold')"
- claim: hms.separate
  file: engine/phases/collection/collection.ts
  find: for (const stack of stacksOf(game, seat).filter(isActive)) {
  replace: >-
    for (const stack of stacksOf(game, seat).filter(isActive).map((each) => each.at === 'hidden-mobile-stronghold'
    ? { ...each, at: String(game.table.packs.hms) } : each)) {
- claim: hms.advisor
  file: engine/factions/ixians/army/stronghold.ts
  find: "(cause !== 'transfer' && (cause !== 'shipment' || seat === IXIANS))"
  replace: "cause === 'move' || seat === IXIANS"
- claim: hms.no-route
  file: engine/factions/ixians/army/stronghold.ts
  find: "(cause !== 'transfer' && (cause !== 'shipment' || seat === IXIANS))"
  replace: "cause === 'move' || seat === IXIANS"
