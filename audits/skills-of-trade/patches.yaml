- claim: q.banker-escrow
  file: engine/modules/leader-skills/trade/spice-banker.ts
  find: (each) => each in waiting
  replace: (each) => each in waiting && each === standingHolder(game, 'spice-banker')
- claim: skills.spice-banker.revival
  file: engine/modules/leader-skills/trade/spice-banker.ts
  find: deposit(game, account);
  replace: 'deposit(game, { ...account, spice: 0 });'
