- claim: secrecy.hidden
  file: engine/kernel/views.ts
  find: return { ruleset, seat, table,
  replace: >-
    return { ruleset, seat, table: { ...table, players: Object.fromEntries(ruleset.factions.map((each) =>
    [each, { ...table.players[each], ...game.own(each) }])) },
