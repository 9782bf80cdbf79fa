- claim: skills.spice-banker.revival
  file: engine/modules/leader-skills/trade/spice-banker.ts
  find: deposit(game, account);
  replace: 'deposit(game, { ...account, spice: 0 });'
