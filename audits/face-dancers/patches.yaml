- claim: tleilaxu.dancers.leader
  file: engine/factions/tleilaxu/dancers/reveal.ts
  find: unmask(game, target, leader);
  replace: ''
- claim: tleilaxu.dancers.leader
  file: engine/factions/tleilaxu/dancers/reveal.ts
  find: unmask(game, target, leader);
  replace: unmask(game, target, leader); game.own(seat).spice += 3;
- claim: tleilax.occupied-when
  file: engine/modules/homeworlds/faces/tleilax-dancers.ts
  find: Immune.has(scene, winner)
  replace: occupierOf(scene, WORLD) === winner
