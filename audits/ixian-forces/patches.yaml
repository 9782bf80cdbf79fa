- claim: ixians.tokens
  file: engine/board/presence.ts
  find: return !stack.advisors;
  replace: "return !stack.advisors && (stack.seat !== 'ixians' || stack.elite > 0);"
- claim: ixians.losses
  file: engine/board/losses.ts
  find: if (fittingMixes(scene, losses).length > 1) return true;
  replace: if (fittingMixes(scene, losses).length > 1) return false;
- claim: ixians.karama.substitution
  file: engine/factions/ixians/army/substitution.ts
  find: 'deny: (game, use) => denyPower(game, use, armyEvents.substitutionDenied()),'
  replace: 'deny: (game, use) => swap(game, use.data),'
- claim: e1.components
  file: engine/factions/ixians/army/stronghold.ts
  find: '[...annexes, { place: HMS, gate }]'
  replace: annexes
