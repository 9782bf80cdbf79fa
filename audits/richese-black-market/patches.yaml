- claim: richese.black-market.claims
  file: engine/factions/richese/auctions/black-market.ts
  find: if (pitch !== NO_PITCH)
  replace: if (pitch.includes(game.name(card)))
