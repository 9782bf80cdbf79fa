- claim: ambassador.inventory
  file: engine/factions/ecaz/ambassadors/stock.ts
  find: 'without(ambassadors.in(rules), [ECAZ, ...inUse(embassy.get(table))])'
  replace: "without([...AMBASSADORS, 'moritani'], [ECAZ, ...inUse(embassy.get(table))])"
- claim: ambassador.unseated-factions
  file: engine/factions/ecaz/ambassadors/stock.ts
  find: 'without(ambassadors.in(rules), [ECAZ, ...inUse(embassy.get(table))])'
  replace: 'without(ambassadors.in(rules), [ECAZ, ...inUse(embassy.get(table))]).filter((token) => token in table.players)'
- claim: ambassador.no-relocation
  file: engine/factions/ecaz/ambassadors/placement.ts
  find: 'values: embassy.get(sight.table).supply,'
  replace: 'values: [...embassy.get(sight.table).supply, ...Object.values(embassy.get(sight.table).placed)],'
