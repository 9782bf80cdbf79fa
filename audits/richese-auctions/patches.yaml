- claim: richese.cache
  file: engine/factions/richese/auctions/cache-sale.ts
  find: 'sale.choices = [...cache.get(game.own(RICHESE))];'
  replace: 'sale.choices = [...cache.get(game.own(RICHESE))]; game.own(RICHESE).hand.push(...cache.get(game.own(RICHESE)).splice(0, 1));'
- claim: richese.karama.auction
  file: engine/factions/richese/auctions/schedule.ts
  find: 'denyPower(game, use, auctionEvents.saleDenied())'
  replace: '(denyPower(game, use, auctionEvents.saleDenied()), game.push(Announce, { seat: RICHESE }))'
