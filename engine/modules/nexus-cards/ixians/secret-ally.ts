import * as z from 'zod';
import type { CardId } from '../../../board/index.ts';
import { replacementEvents } from '../../../factions/ixians/bidding/events.ts';
import { pledgeBought, replaceBought, replacementForm } from '../../../factions/ixians/bidding/replacement.ts';
import { IXIANS } from '../../../factions/ixians/sheet.ts';
import type { Form, Part } from '../../../kernel/index.ts';
import { AfterCardTaken, pledgeShape, redeem, type Pledge } from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';

const CLAIM = 'nexus-ixian.secret-ally';

export const secondChoiceForm: Form<CardId, undefined> = replacementForm(
  'nexus-ixian-secret-ally',
  'Secret Ally: discard the card bought, and draw',
  CLAIM,
);

/** @rule nexus-ixian.secret-ally */
const Replacement: NexusWindow<Pledge> = defineNexusWindow({
  card: IXIANS,
  panel: 'secret-ally',
  kind: 'nexus-ixian-secret-ally',
  schema: z.strictObject(pledgeShape),
  title: ({ rules }, { seat }) => `${rules.name(seat)} may play a Nexus card to replace the card just bought.`,
  asks: (_scene, bought, seat) => seat === bought.seat,
  form: secondChoiceForm,
  params: (_game, { card }) => card,
  run: (game, bought) => replaceBought(game, bought, CLAIM),
  declined: redeem,
});

/** @rule nexus-ixian.secret-ally */
const offerReplacement: Part = AfterCardTaken.on((game, { seat }) => {
  const bought = pledgeBought(game, seat);
  if (bought) Replacement.open(game, bought);
});

export const secondChoice: Part[] = [replacementEvents, Replacement, offerReplacement];
