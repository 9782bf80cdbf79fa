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
