- claim: ixians.karama.pool
  file: engine/factions/ixians/bidding/pool.ts
  find: "denyUse(game, use, 'ixians.karama.pool', 'drew no extra card, and saw none.')"
  replace: "(denyUse(game, use, 'ixians.karama.pool', 'drew no extra card.'), showRow(game, use.owner, CLAIM))"
