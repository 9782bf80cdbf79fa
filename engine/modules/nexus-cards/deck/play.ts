import { secret } from '../../../board/index.ts';
import {
  defineOffer,
  type Game,
  type Offer,
  type Part,
  type Scene,
  type Seat,
  type Sight,
} from '../../../kernel/index.ts';
import { panelFor, type NexusCard, type Panel } from './cards.ts';
import { nexusDeckEvents } from './events.ts';
import { discardHeld, heldNexusCard, holdsNexusCard } from './stock.ts';

/** Whether, for all that the table knows, a seat could use a panel. Windows open on this. */
export function mightUse(scene: Scene, seat: Seat, { card, panel }: Panel): boolean {
  return holdsNexusCard(scene, seat) && panelFor(scene, seat, card) === panel;
}

/** Whether a seat does hold that card, with that panel the one that applies. This is a secret. */
export function mayUse(sight: Sight, { card, panel }: Panel): boolean {
  return heldNexusCard.get(sight.own) === card && panelFor(sight, sight.seat, card) === panel;
}

/**
 * Shows a seat's card and discards it. No Karama window opens.
 * @rule nexus-card.single-use
 * @rule q.nexus-karama
 */
export function playNexusCard(game: Game, seat: Seat, claim: string): void {
  const card = heldNexusCard.get(game.own(seat)) as NexusCard;
  game.tell(seat, nexusDeckEvents.played({ card, panel: panelFor(game, seat, card) }, claim), [
    secret.slice(heldNexusCard.id),
  ]);
  discardHeld(game, seat);
}

/** A panel that is an offer to whoever holds its card. The card has been played by the time of `run`. */
export function defineNexusOffer<Params, Answer>(spec: Panel & Omit<Offer<Params, Answer>, 'seat'>): Part {
  const panel: Panel = { card: spec.card, panel: spec.panel };
  return defineOffer<Params, Answer>({
    form: spec.form,
    timing: spec.timing,
    during: spec.during,
    params: (game, seat) => (mayUse(game.sight(seat), panel) ? spec.params(game, seat) : undefined),
    run(game, seat, answer) {
      playNexusCard(game, seat, spec.form.claim);
      spec.run(game, seat, answer);
    },
  });
}
