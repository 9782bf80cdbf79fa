- claim: nexus-emperor.betrayal-battle
  file: engine/modules/nexus-cards/emperor/sardaukar.ts
  find: "powers: ['emperor.sardaukar'],"
  replace: "powers: ['emperor.sardaukar'], run: (_game, use) => void (use.cancelled = false),"
