- claim: cards.stone-burner.precedence
  file: engine/phases/battle/resolve.ts
  find: else if (battle.betrayed.length === 1)
  replace: else if (battle.betrayed.length === 1 && arms[0].weapon.card !== 'stone-burner')
- claim: cards.stone-burner.precedence
  file: engine/phases/battle/resolve.ts
  find: else if (DoesExplode.apply(game, arms, false))
  replace: else if (DoesExplode.apply(game, arms, false) && arms[0].weapon.card !== 'stone-burner')
