- claim: card.no-free-discard
  file: engine/phases/battle/cards.ts
  find: 'params: (_game, { spoils }: BattleData) => spoils, run: discardSpoil'
  replace: 'params: (game, _battle, seat) => game.own(seat).hand, run: (game, _battle, seat, card) => discardAll(game, seat, [card], "battle.winner-cards")'
