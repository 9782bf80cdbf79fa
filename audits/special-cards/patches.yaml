- claim: card.special-discard
  file: engine/board/cards.ts
  find: discard(game, seat, card); game.tell(seat, boardEvents.cardPlayed
  replace: game.tell(seat, boardEvents.cardPlayed
