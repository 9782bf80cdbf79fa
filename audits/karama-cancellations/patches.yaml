# In all but the last, the Karama is spent and logged, yet the power goes ahead.
- claim: karama.atreides-auction
  file: engine/factions/atreides/auction-peek.ts
  find: "denyUse(game, use, 'karama.atreides-auction', 'did not see this card.')"
  replace: "{ denyUse(game, use, 'karama.atreides-auction', 'did not see this card.'); peek.resolve?.(game, use); }"
- claim: karama.atreides-spice
  file: engine/factions/atreides/spice-peek.ts
  find: "denyUse(game, use, 'karama.atreides-spice', 'did not see the next Spice card.')"
  replace: "{ denyUse(game, use, 'karama.atreides-spice', 'did not see the next Spice card.'); peek.resolve?.(game, use); }"
- claim: karama.atreides-prescience
  file: engine/factions/atreides/prescience.ts
  find: "denyUse(game, use, 'karama.atreides-prescience', 'had no prescience in this battle.')"
  replace: "{ denyUse(game, use, 'karama.atreides-prescience', 'had no prescience in this battle.'); foresee.resolve?.(game, use); }"
- claim: karama.bg-accompany
  file: engine/factions/bene-gesserit/accompaniment.ts
  find: "denyUse(game, use, 'karama.bg-accompany', 'kept that force in reserves.')"
  replace: "{ denyUse(game, use, 'karama.bg-accompany', 'kept that force in reserves.'); accompany.resolve?.(game, use); }"
- claim: karama.bg-voice
  file: engine/factions/bene-gesserit/voice.ts
  find: "denyUse(game, use, 'karama.bg-voice', 'had no Voice in this battle.')"
  replace: "{ denyUse(game, use, 'karama.bg-voice', 'had no Voice in this battle.'); command.resolve?.(game, use); }"
- claim: karama.emperor-income
  file: engine/factions/emperor/auction-income.ts
  find: "denyUse(game, use, 'karama.emperor-income', `saw the ${use.data.spice} spice go to the bank.`)"
  replace: "{ denyUse(game, use, 'karama.emperor-income', `saw the ${use.data.spice} spice go to the bank.`); income.resolve?.(game, use); }"
- claim: karama.fremen-ally-worm
  file: engine/factions/fremen/worm-safety.ts
  find: "denyUse(game, use, 'karama.fremen-ally-worm', 'could not shield their ally from this worm.')"
  replace: "{ denyUse(game, use, 'karama.fremen-ally-worm', 'could not shield their ally from this worm.'); shield.resolve?.(game, use); }"
- claim: karama.fremen-ally-revival
  file: engine/factions/fremen/revival.ts
  find: "denyUse(game, use, 'karama.fremen-ally-revival', 'may grant no free revivals this turn.', 'phase')"
  replace: "{ denyUse(game, use, 'karama.fremen-ally-revival', 'may grant no free revivals this turn.', 'phase'); grant.resolve?.(game, use); }"
- claim: karama.fremen-storm-peek
  file: engine/factions/fremen/storm-deck.ts
  find: "denyUse(game, use, 'karama.fremen-storm-peek', 'did not see the next Storm card.')"
  replace: "{ denyUse(game, use, 'karama.fremen-storm-peek', 'did not see the next Storm card.'); peek.resolve?.(game, use); }"
- claim: karama.harkonnen-bonus
  file: engine/factions/harkonnen/cards.ts
  find: "denyUse(game, use, 'karama.harkonnen-bonus', 'drew no bonus card.')"
  replace: "{ denyUse(game, use, 'karama.harkonnen-bonus', 'drew no bonus card.'); bonus.resolve?.(game, use); }"
- claim: karama.harkonnen-ally
  file: engine/factions/harkonnen/traitors.ts
  find: "denyUse(game, use, 'karama.harkonnen-ally', 'could not call that traitor for their ally.')"
  replace: "{ denyUse(game, use, 'karama.harkonnen-ally', 'could not call that traitor for their ally.'); betray.resolve?.(game, use); }"
- claim: karama.harkonnen-capture
  file: engine/factions/harkonnen/captives.ts
  find: "denyUse(game, use, 'karama.harkonnen-capture', 'captured nobody.')"
  replace: "{ denyUse(game, use, 'karama.harkonnen-capture', 'captured nobody.'); capture.resolve?.(game, use); }"
- claim: karama.guild-income
  file: engine/factions/guild/income.ts
  find: "denyUse(game, use, 'karama.guild-income', `saw the ${use.data.spice} spice go to the bank.`)"
  replace: "{ denyUse(game, use, 'karama.guild-income', `saw the ${use.data.spice} spice go to the bank.`); income.resolve?.(game, use); }"
- claim: karama.bg-worthless
  file: engine/cards/karama/card.ts
  find: 'if (stood) effect(game, data);'
  replace: 'effect(game, data);'
