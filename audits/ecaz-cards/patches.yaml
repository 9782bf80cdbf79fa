- claim: ecaz-cards.module
  file: engine/modules/ecaz-cards/pack.ts
  find: '[...recruits, ...reinforcements, ...harass]'
  replace: '[...recruits, ...reinforcements]'
