import * as z from 'zod';
import { distinct, playable, type CardId } from '../../../board/index.ts';
import { cardSaleEvents } from '../../../factions/choam/economy/events.ts';
import { cashCard, isWorthless } from '../../../factions/choam/economy/prices.ts';
import { CHOAM } from '../../../factions/choam/sheet.ts';
import { choice, illegal, type Form, type Part, type Sight } from '../../../kernel/index.ts';
import { AfterCollection } from '../../../phases/index.ts';
import { defineNexusWindow, type NexusWindow } from '../deck/index.ts';

const CLAIM = 'nexus-choam.secret-ally-sell';

/** @rule nexus-choam.secret-ally-sell */
function wares(sight: Sight): CardId[] {
  return distinct(playable(sight.own)).filter((card) => isWorthless(sight, card));
}

const saleForm: Form<null, CardId> = {
  type: 'nexus-choam-secret-ally-sell',
  label: 'Secret Ally: sell a Worthless card',
  claim: CLAIM,
  barred: (sight) => (wares(sight).length > 0 ? undefined : illegal(CLAIM, 'There is no Worthless card to sell.')),
  fields: (sight) => choice({ name: 'card', label: 'Card', claim: CLAIM, of: 'card', values: wares(sight) }),
};

/** @rule nexus-choam.secret-ally-sell */
const Sale: NexusWindow<null> = defineNexusWindow({
  card: CHOAM,
  panel: 'secret-ally',
  kind: saleForm.type,
  schema: z.null(),
  title: () => 'The CHOAM Nexus card may sell a Worthless card.',
  form: saleForm,
  run(game, _about, seat, card) {
    cashCard(game, seat, card, CLAIM);
  },
});

export const secretSale: Part[] = [cardSaleEvents, Sale, AfterCollection.on((game) => Sale.open(game, null), 'bonus')];
