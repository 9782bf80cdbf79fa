- claim: nexus-harkonnen.secret-ally-tleilaxu
  file: engine/modules/nexus-cards/harkonnen/exchange.ts
  find: shuffleBack(game, seat, leaders);
  replace: 'shuffleBack(game, seat, seat === TLEILAXU ? game.own(seat).traitors.slice(-2) : leaders);'
