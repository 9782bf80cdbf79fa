- claim: q.caladan-bonus
  file: engine/modules/homeworlds/worlds.ts
  find: "'atreides', 6, 2, 2, 2"
  replace: "'atreides', 6, 3, 3, 2"
- claim: q.southern-income
  file: engine/modules/homeworlds/worlds.ts
  find: "'fremen', 3, 2, 2, 0"
  replace: "'fremen', 3, 2, 2, 2"
