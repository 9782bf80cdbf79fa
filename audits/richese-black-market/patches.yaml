- claim: q.richese-karama-payee
  file: engine/factions/richese/auctions/special-karama.ts
  find: "payee.in(game) === 'emperor'"
  replace: "payee.in(game) === 'bank'"
