- claim: revival.still-traitor
  file: engine/board/leaders.ts
  find: takeFromTanks(game, seat, leader);
  replace: >-
    takeFromTanks(game, seat, leader);
    for (const holder of game.rules.seats) {
    const own = game.own(holder);
    if (own.traitors.includes(leader)) game.hidden.traitorDeck.push(leader);
    own.traitors = own.traitors.filter((card) => card !== leader);
    game.table.players[holder].shownTraitors = [];
    }
