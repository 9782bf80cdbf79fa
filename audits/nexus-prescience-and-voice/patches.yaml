- claim: nexus-atreides.betrayal
  file: engine/modules/nexus-cards/atreides/betrayal.ts
  find: "powers: ['atreides.prescience'],"
  replace: "powers: ['atreides.prescience'], run: (_game, use) => void (use.cancelled = false),"
- claim: nexus-bg.betrayal
  file: engine/modules/nexus-cards/bene-gesserit/betrayal.ts
  find: "powers: ['bg.voice'],"
  replace: "powers: ['bg.voice'], run: (_game, use) => void (use.cancelled = false),"
- claim: nexus-atreides.cunning-needs-first
  file: engine/modules/nexus-cards/atreides/questions.ts
  find: 'for (const seat of sidesOf(battle)) BorrowedQuestion.open('
  replace: 'SecondQuestion.open(game, { seat: ATREIDES, target: opponentOf(battle, ATREIDES) }); for (const seat of sidesOf(battle)) BorrowedQuestion.open('
