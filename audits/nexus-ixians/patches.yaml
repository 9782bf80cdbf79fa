- claim: nexus-ixian.betrayal
  file: engine/modules/nexus-cards/ixians/betrayal.ts
  find: "'ixians.bidding.pool', 'ixians.technology'"
  replace: "'ixians.bidding.pool'"
- claim: nexus-ixian.betrayal
  file: engine/modules/nexus-cards/ixians/betrayal.ts
  find: "'ixians.technology'],"
  replace: "'ixians.technology'], run: (_game, use) => void (use.cancelled = false),"
