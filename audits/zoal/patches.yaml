- claim: tleilaxu.zoal.bonuses
  file: engine/phases/battle/score.ts
  find: bonusTotal(bonusesOf(scene, side), counts);
  replace: >-
    (battle.plans[seat].leader === 'zoal' ? 2 * battle.plans[opponentOf(battle, seat)].extras.length : 0);
