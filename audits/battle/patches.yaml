- claim: q.split-forces
  file: engine/phases/battle/strength.ts
  find: totalOf(stacksIn(scene, territory, seat))
  replace: >-
    totalOf(stacksIn(scene, territory, seat).filter(({ at }) =>
    stacksIn(scene, territory, opponent).some((theirs) => theirs.at === at)))
