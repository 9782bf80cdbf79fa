import { commandFields, commands, giveCommand, type Command } from '../../../factions/bene-gesserit/command.ts';
import { BENE_GESSERIT } from '../../../factions/bene-gesserit/sheet.ts';
import type { Part } from '../../../kernel/index.ts';
import { BeforePlans, opponentOf, sidesOf, targetingSchema, type Targeting } from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';

/** @rule nexus-bg.secret-ally */
const Speak: NexusWindow<Targeting> = defineNexusWindow({
  card: BENE_GESSERIT,
  panel: 'secret-ally',
  kind: 'nexus-bg-secret-ally',
  schema: targetingSchema,
  title: ({ rules }, { seat, target }) =>
    `${rules.name(seat)} may play a Nexus card to use the Voice on ${rules.name(target)}.`,
  asks: (_scene, about, seat) => seat === about.seat,
  form: {
    type: 'nexus-bg-secret-ally',
    label: 'Secret Ally: use the Voice',
    claim: 'nexus-bg.secret-ally',
    fields: commandFields,
  },
  run: (game, speaking, _seat, given: Command) => giveCommand(game, speaking, given),
});

/**
 * @rule nexus-bg.secret-ally
 * @rule nexus-bg.secret-ally-order
 */
const offerVoice: Part = BeforePlans.on((game, battle) => {
  for (const seat of sidesOf(battle)) Speak.open(game, { seat, target: opponentOf(battle, seat) });
}, 'command');

export const borrowedVoice: Part[] = [...commands, Speak, offerVoice];
