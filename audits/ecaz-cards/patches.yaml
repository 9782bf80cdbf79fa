- claim: ecaz-cards.module
  file: engine/modules/ecaz-cards/pack.ts
  find: '[ecazCardEvents, ...recruits, ...reinforcements, ...harass]'
  replace: '[ecazCardEvents, ...recruits, ...reinforcements]'
