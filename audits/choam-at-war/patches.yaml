- claim: choam.karama.forces-income
  file: engine/factions/choam/war/forces-income.ts
  find: denyUse(game, use, 'choam.karama.forces-income',
  replace: gain(game, CHOAM, use.data) ?? denyUse(game, use, 'choam.karama.forces-income',
- claim: choam.forces-income.arrakeen
  file: engine/factions/choam/war/forces-income.ts
  find: (payer ?? seat) !== CHOAM
  replace: payer !== null && payer !== CHOAM
- claim: choam.karama.audit
  file: engine/factions/choam/war/audit.ts
  find: denyUse(game, use, 'choam.karama.audit',
  replace: "game.push(Buyout, { seat: use.owner, target: use.data }) ?? denyUse(game, use, 'choam.karama.audit',"
