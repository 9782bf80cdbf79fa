- claim: tech.income.timing
  file: engine/modules/tech-tokens/income.ts
  find: Triggered.set(game, null);
  replace: '{ Triggered.set(game, null); payOwner(game); }'
- claim: tech.income.timing
  file: engine/modules/tech-tokens/income.ts
  find: game.push(Payout, null), 'payout'
  replace: payOwner(game), 'payout'
- claim: tech.production.choam
  file: engine/modules/tech-tokens/income.ts
  find: if (!earner || !Triggered.has(game)) continue;
  replace: if (!earner) continue;
- claim: tech.production.choam
  file: engine/modules/tech-tokens/income.ts
  find: gain(game, seat, held.length);
  replace: "gain(game, seat, held.length * (game.table.packs.inflation === 'unplayed' ? 1 : 2));"
