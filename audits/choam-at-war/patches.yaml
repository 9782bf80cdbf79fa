- claim: choam.karama.forces-income
  file: engine/factions/choam/war/forces-income.ts
  find: denyPower(game, use, warEvents.incomeDenied(
  replace: gain(game, CHOAM, use.data) ?? denyPower(game, use, warEvents.incomeDenied(
- claim: choam.karama.audit
  file: engine/factions/choam/war/audit.ts
  find: denyPower(game, use, warEvents.auditDenied(
  replace: 'game.push(Buyout, { seat: use.owner, target: use.data }) ?? denyPower(game, use, warEvents.auditDenied('
