- claim: ixians.karama.pool
  file: engine/factions/ixians/bidding/pool.ts
  find: 'denyPower(game, use, biddingEvents.extraCardDenied())'
  replace: '(denyPower(game, use, biddingEvents.extraCardDenied()), showRow(game, use.owner, CLAIM))'
