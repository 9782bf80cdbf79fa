- claim: fremen.ride-limits
  file: engine/board/group-fields.ts
  find: 'entryRefusal(sight, { seat: sight.seat, to, cause, advisors: stack.advisors })'
  replace: 'undefined'
- claim: fremen.ride-limits
  file: engine/board/group-fields.ts
  find: 'check: (at) => departureRefusal(sight, stacks[values.indexOf(at)]),'
  replace: 'check: () => undefined,'
- claim: q.extra-worm
  file: engine/phases/spice-blow/blow.ts
  find: 'if (land) devour(game, land);'
  replace: 'if (land) devour(game, land); if (blow.pile > 0) AfterFurtherWorm.fire(game);'
