- claim: guild.special-victory
  file: engine/factions/guild/victory.ts
  find: 'sideOf(scene, GUILD)'
  replace: '[GUILD]'
- claim: guild.special-victory
  file: engine/factions/guild/victory.ts
  find: 'outcome ?? { winners'
  replace: 'undefined ?? { winners'
