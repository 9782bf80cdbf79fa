- claim: emperor.no-discount
  file: engine/phases/bidding/payment.ts
  find: 'payWithAid(game, sale.seat, sale.price, aid);'
  replace: "payWithAid(game, sale.seat, game.table.players[sale.seat].ally === 'emperor' ? sale.price - 1 : sale.price, aid);"
