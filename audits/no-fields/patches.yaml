- claim: richese.setup
  file: engine/factions/richese/sheet.ts
  find: 'spice: 5,'
  replace: 'spice: 6,'
- claim: richese.setup
  file: engine/factions/richese/sheet.ts
  find: 'forces: {},'
  replace: 'forces: { carthag: 1 },'
- claim: richese.setup
  file: engine/factions/richese/sheet.ts
  find: 'freeRevivals: 2,'
  replace: 'freeRevivals: 1,'
- claim: richese.fremen-victory
  file: engine/factions/fremen/victory.ts
  find: "'emperor', 'richese']"
  replace: "'emperor']"
- claim: richese.no-field.gamont
  file: engine/factions/choam/economy/gamont.ts
  find: uncover(game, target, at, 'richese.no-field.gamont');
  replace: ''
