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
- claim: ixians.karama.hms
  file: engine/factions/ixians/army/voyage.ts
  find: 'deny: (game, use) => denyPower(game, use, armyEvents.strongholdMoveDenied()),'
  replace: "deny: (game, use) => sail(game, use.data, 'ixians.karama.hms'),"
- claim: hms.stronghold
  file: engine/board/places.ts
  find: '.filter(isStronghold)'
  replace: '.filter(() => false)'
- claim: hms.stronghold
  file: engine/board/entry.ts
  find: if (!isEnclosed(land)) return false;
  replace: "if (!isEnclosed(land) || land === 'hidden-mobile-stronghold') return false;"
- claim: hms.under-storm
  file: engine/board/places.ts
  find: piece(gateOf(scene, at) ?? at).sector
  replace: '0'
