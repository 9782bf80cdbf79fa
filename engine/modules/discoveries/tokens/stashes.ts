import { cardForm, discard, draw, gain, handLimit, playable, secret, type CardId } from '../../../board/index.ts';
import {
  defineFrame,
  done,
  reply,
  seatedSchema,
  type FrameDef,
  type Game,
  type Next,
  type Seat,
  type Seated,
} from '../../../kernel/index.ts';
import { CARD_STASH, SPICE_STASH } from '../catalog.ts';
import { discoveryEvents } from '../events.ts';
import { spentTokens } from '../state.ts';

const SPICE = 7;
const claim = 'discovery.card-stash';

/** @rule discovery.spice-stash */
export function openSpiceStash(game: Game, seat: Seat): void {
  spentTokens.get(game.table).push(SPICE_STASH);
  gain(game, seat, SPICE);
  game.tell(seat, discoveryEvents.spiceStashTaken({ spice: SPICE }));
}

/** @rule discovery.card-stash */
export function openCardStash(game: Game, seat: Seat): void {
  spentTokens.get(game.table).push(CARD_STASH);
  draw(game, seat, claim);
  if (game.own(seat).hand.length <= handLimit(game, seat)) return;
  game.tell(seat, discoveryEvents.overHandLimit(), [secret.handSize(seat)]);
  game.push(StashDiscard, { seat });
}

/** @rule discovery.card-stash */
function shed(game: Game, _data: Seated, seat: Seat, card: CardId): Next {
  discard(game, seat, card);
  game.tell(seat, discoveryEvents.discarded({ card }));
  return done();
}

export const StashDiscard: FrameDef<Seated> = defineFrame({
  kind: 'stash-discard',
  schema: seatedSchema,
  steps: {
    choose: {
      claim,
      title: ({ rules }, { seat }) => `${rules.name(seat)} to discard any one card.`,
      halts: true,
      awaits: (game, { seat }) => (playable(game.own(seat)).length > 0 ? [seat] : []),
      replies: [reply({ form: cardForm('stash-discard', 'Discard a card', claim), run: shed })],
      close: () => done(),
    },
  },
});
