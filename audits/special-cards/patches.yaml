- claim: card.special-discard
  file: engine/board/cards.ts
  find: discard(game, seat, card); game.say(seat, claim, `played
  replace: game.say(seat, claim, `played
