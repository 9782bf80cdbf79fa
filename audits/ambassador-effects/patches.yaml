- claim: ambassador.fremen-no-route
  file: engine/board/group-fields.ts
  find: 'entryRefusal(sight, { seat: sight.seat, to, cause, advisors: stack.advisors })'
  replace: 'undefined'
- claim: ambassador.fremen-no-route
  file: engine/board/group-fields.ts
  find: 'check: (at) => departureRefusal(sight, stacks[values.indexOf(at)]),'
  replace: 'check: () => undefined,'
- claim: ambassador.atreides
  file: engine/factions/ecaz/ambassadors/card-effects.ts
  find: 'game.own(entrant).hand })'
  replace: 'game.own(entrant).hand.slice(0, 1) })'
- claim: ambassador.atreides
  file: engine/factions/ecaz/ambassadors/card-effects.ts
  find: 'game.tellOnly([seat, entrant], seat, ambassadorEvents.handSeen('
  replace: 'game.tellOnly(game.rules.seats, seat, ambassadorEvents.handSeen('
- claim: ambassador.bg
  file: engine/factions/ecaz/ambassadors/effects.ts
  find: 'takeEffect(game, token, envoy);'
  replace: "takeEffect(game, 'emperor', envoy);"
- claim: ambassador.bg-choices
  file: engine/factions/ecaz/ambassadors/stock.ts
  find: 'without(ambassadors.in(rules), [ECAZ, ...inUse(embassy.get(table))])'
  replace: 'without(ambassadors.in(rules), [ECAZ, ...embassy.get(table).supply])'
- claim: ambassador.bg-copy-stays
  file: engine/factions/ecaz/ambassadors/effects.ts
  find: 'takeEffect(game, token, envoy);'
  replace: 'game.table.packs.ambassadors.aside.push(token); takeEffect(game, token, envoy);'
- claim: ambassador.bg-copy-matching
  file: engine/factions/ecaz/ambassadors/effects.ts
  find: 'takeEffect(game, token, envoy);'
  replace: 'if (token !== envoy.entrant) takeEffect(game, token, envoy);'
