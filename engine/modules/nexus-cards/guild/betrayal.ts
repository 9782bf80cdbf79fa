import { feeSchema, gain, type Fee } from '../../../board/index.ts';
import { GUILD } from '../../../factions/guild/sheet.ts';
import type { Form, Part } from '../../../kernel/index.ts';
import { AfterFarePaid, Receipt } from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';
import { guildCardEvents } from './events.ts';

const CLAIM = 'nexus-guild.betrayal';

export const takeFareForm: Form<number, undefined> = {
  type: 'nexus-guild-betrayal',
  label: 'Betrayal: take this payment',
  claim: CLAIM,
};

const TakeFare: NexusWindow<Fee> = defineNexusWindow({
  card: GUILD,
  panel: 'betrayal',
  kind: 'nexus-guild-betrayal',
  schema: feeSchema,
  title: ({ rules }, { payer, spice }) => `${rules.name(payer)} paid ${spice} spice to ship. A Nexus card may take it.`,
  form: takeFareForm,
  params: (_game, { spice }) => spice,
  /**
   * The Guild never collects it, so there is no share for the occupier of Junction.
   * @rule nexus-guild.betrayal
   */
  run(game, { spice }, seat) {
    game.within(Receipt).bankKeeps = true;
    gain(game, seat, spice);
    game.tell(seat, guildCardEvents.fareTaken({ spice }));
  },
});

/** @rule nexus-guild.betrayal */
const offerFare: Part = AfterFarePaid.on((game, { seat, cost }) => {
  TakeFare.open(game, { payer: seat, spice: cost });
});

export const guildBetrayal: Part[] = [TakeFare, offerFare];
