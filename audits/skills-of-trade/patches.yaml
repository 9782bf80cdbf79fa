- claim: q.banker-escrow
  file: engine/modules/leader-skills/trade/spice-banker.ts
  find: (each) => each in waiting
  replace: (each) => each in waiting && each === standingHolder(game, 'spice-banker')
