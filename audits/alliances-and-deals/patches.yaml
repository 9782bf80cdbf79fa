- claim: secrecy.hidden
  file: engine/kernel/views.ts
  find: return { ruleset, seat, table,
  replace: >-
    return { ruleset, seat, table: { ...table, players: Object.fromEntries(ruleset.factions.map((each) =>
    [each, { ...table.players[each], ...game.own(each) }])) },
- claim: secrecy.hidden
  file: engine/kernel/views.ts
  find: return { ruleset, seat, table,
  replace: 'return { ruleset, seat, table, hidden: game.hidden,'
- claim: secrecy.allies
  file: engine/phases/deals/confer.ts
  find: game.tellOnly(sideOf(game, seat),
  replace: game.tellOnly([...game.rules.seats],
