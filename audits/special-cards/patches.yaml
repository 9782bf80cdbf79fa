- claim: card.special-discard
  file: engine/board/cards.ts
  find: discard(game, seat, card); game.tell(seat, boardEvents.cardPlayed
  replace: game.tell(seat, boardEvents.cardPlayed
- claim: card.ghola-battle
  file: engine/board/leaders.ts
  find: delete game.table.fought[leader];
  replace: void leader;
