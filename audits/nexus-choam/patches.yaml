- claim: nexus-choam.betrayal
  file: engine/modules/nexus-cards/choam/betrayal.ts
  find: discardAtRandom(game, CHOAM, CLAIM),
  replace: '{ discardAtRandom(game, CHOAM, CLAIM); game.own(CHOAM).spice += 2; },'
- claim: nexus-choam.betrayal
  file: engine/modules/nexus-cards/choam/betrayal.ts
  find: discardAtRandom(game, CHOAM, CLAIM),
  replace: '{ discardAtRandom(game, CHOAM, CLAIM); discardAtRandom(game, CHOAM, CLAIM); },'
- claim: nexus-choam.cunning-karama
  file: engine/factions/choam/economy/worthless.ts
  find: stopForPhase(game, 'power', card);
  replace: stopForPhase(game, 'power', card); discard(game, CHOAM, using);
