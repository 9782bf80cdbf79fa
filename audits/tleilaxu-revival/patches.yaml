- claim: tleilaxu.fremen-paid
  file: engine/factions/tleilaxu/revival/limits.ts
  find: BuyingBan.on(() => undefined, 'lift')
  replace: BuyingBan.on((_scene, _seat, ban) => ban, 'lift')
