- claim: victory.fallback-fremen
  file: engine/factions/fremen/victory.ts
  find: "outcome ?? { winners: sideOf(scene, FREMEN), claim: 'victory.fallback-fremen' }"
  replace: outcome
