import * as z from 'zod';
import { allyOf, type CardId } from '../../../board/index.ts';
import {
  attempt,
  defineFrame,
  definePower,
  denyPower,
  done,
  passForm,
  reply,
  type Form,
  type FrameDef,
  type Game,
  type Next,
  type Part,
  type Power,
} from '../../../kernel/index.ts';
import { AfterCardTaken, pledgeProblem, pledgeShape, redeem, type Pledge } from '../../../phases/index.ts';
import { IXIANS } from '../sheet.ts';
import { biddingEvents } from './events.ts';
import { pledgeBought, replaceBought, replacementForm } from './replacement.ts';

const CLAIM = 'ixians.alliance';
const schema = z.strictObject(pledgeShape);

const replacement: Power<Pledge> = definePower({
  id: CLAIM,
  schema,
  loadProblem: pledgeProblem,
  resolve: (game, { data }) => replaceBought(game, data, CLAIM),
  /** @rule ixians.karama.alliance */
  deny(game, use) {
    redeem(game, use.data);
    denyPower(game, use, biddingEvents.replacementDenied({ ally: use.data.seat }));
  },
});

export const replaceForm: Form<CardId, undefined> = replacementForm(
  'replace-purchase',
  'Discard the card bought, and draw',
  CLAIM,
);

function declare(game: Game, bought: Pledge): Next {
  attempt(game, replacement.use(IXIANS, `let ${game.name(bought.seat)} replace the card just bought`, bought));
  return done();
}

function keep(game: Game, bought: Pledge): Next {
  redeem(game, bought);
  return done();
}

const ReplacePurchase: FrameDef<Pledge> = defineFrame({
  kind: 'replace-purchase',
  schema,
  loadProblem: (game, data) => pledgeProblem(game, { data }),
  steps: {
    choose: {
      window: 'brief',
      claim: CLAIM,
      title: ({ rules }, { seat }) => `${rules.name(seat)} may discard the card just bought, and draw another.`,
      awaits: (_game, { seat }) => [seat],
      replies: [
        reply({ form: replaceForm, params: (_game, { card }: Pledge) => card, run: declare }),
        reply({ form: passForm, run: keep }),
      ],
      close: keep,
    },
  },
});

/**
 * The chance comes before anything else that a purchase brings.
 * @rule ixians.alliance
 * @rule ixians.alliance.scope
 * @rule richese.auction.ixian-ally
 */
const offer: Part = AfterCardTaken.on((game, { seat }) => {
  const bought = seat === allyOf(game, IXIANS) && pledgeBought(game, seat);
  if (bought) game.push(ReplacePurchase, bought);
});

export const ixianAlliance: Part[] = [replacement, ReplacePurchase, offer];
