import { AfterAlliance, allyOf, secret, stormOrder } from '../../../board/index.ts';
import {
  defineOption,
  hasEffect,
  illegal,
  seatedSchema,
  setEffect,
  shuffled,
  type Form,
  type FrameDef,
  type Game,
  type Part,
  type Seat,
  type Seated,
} from '../../../kernel/index.ts';
import { AfterDecksShuffled, AfterNexus, AfterPhase } from '../../../phases/index.ts';
import { nexusCardName, type NexusCard } from './cards.ts';
import { discardHeld, discardPile, drawPile, heldNexusCard, hold, holdsNexusCard } from './stock.ts';

const NEXUS_HELD = 'nexus-held';

/** @rule nexus-card.deck */
const shuffleDeck: Part = AfterDecksShuffled.on((game) =>
  drawPile.set(game.hidden, shuffled(game.random, drawPile.get(game.hidden))),
);

/** @rule nexus-card.reshuffle */
function takeTopCard(game: Game): NexusCard {
  const deck = drawPile.get(game.hidden);
  if (deck.length === 0) {
    deck.push(...shuffled(game.random, discardPile.get(game.hidden).splice(0)));
    game.log('nexus-card.reshuffle', 'The Nexus discards were shuffled into a new deck.');
  }
  return deck.shift() as NexusCard;
}

const DRAWN: readonly string[] = [secret.random, ...[drawPile, discardPile].map(({ id }) => secret.slice(id))];

/**
 * @rule nexus-card.who-draws
 * @rule nexus-card.replace
 * @rule nexus-card.own-redraw
 * @rule nexus-card.secret
 */
function drawCard(game: Game, seat: Seat, claim: string, deed: string): void {
  if (holdsNexusCard(game, seat)) discardHeld(game, seat);
  const card = takeTopCard(game);
  hold(game, seat, card);
  game.say(seat, claim, deed);
  game.whisper([seat], seat, 'nexus-card.secret', `drew the ${nexusCardName(game, card)} card.`, DRAWN);
  game.push(Redraw, { seat });
}

const redrawForm: Form<null, undefined> = {
  type: 'redraw-nexus',
  label: 'Discard your own card and draw again',
  claim: 'nexus-card.own-redraw',
  /** @rule nexus-card.own-redraw */
  barred: ({ own, seat }) =>
    heldNexusCard.get(own) === seat
      ? undefined
      : illegal('nexus-card.own-redraw', "Only the card of one's own faction may be drawn again."),
};

/** Whoever has drawn is asked, since to ask only some would tell the table what they drew. */
const Redraw: FrameDef<Seated> = defineOption({
  kind: 'redraw-nexus',
  schema: seatedSchema,
  title: ({ rules }, { seat }) => `${rules.name(seat)} may draw again if the card is their own, or pass to keep it.`,
  stands: (scene, { seat }) => holdsNexusCard(scene, seat),
  form: redrawForm,
  run: (game, { seat }) => drawCard(game, seat, redrawForm.claim, 'discarded their own Nexus card, and drew again.'),
});

const Draw: FrameDef<Seated> = defineOption({
  kind: 'draw-nexus',
  schema: seatedSchema,
  title: (scene, { seat }) =>
    `${scene.rules.name(seat)} may ${holdsNexusCard(scene, seat) ? 'discard their Nexus card for a new one' : 'draw a Nexus card'}.`,
  /** @rule nexus-card.who-draws */
  stands: (scene, { seat }) => allyOf(scene, seat) === null,
  form: { type: 'draw-nexus', label: 'Draw a Nexus card', claim: 'nexus-card.who-draws' },
  run(game, { seat }) {
    if (holdsNexusCard(game, seat)) drawCard(game, seat, 'nexus-card.replace', 'discarded a Nexus card, and drew one.');
    else drawCard(game, seat, 'nexus-card.who-draws', 'drew a Nexus card.');
  },
});

/** @rule nexus-card.draw-time */
const noteNexus: Part = AfterNexus.on((game) => setEffect(game, NEXUS_HELD, null, 'phase'));

/**
 * @rule nexus-card.module
 * @rule nexus-card.draw-time
 * @rule nexus-card.one-draw
 * @rule q.nexus-draw-order
 */
const drawingRound: Part = AfterPhase.on((game) => {
  if (!hasEffect(game, NEXUS_HELD) || !game.rules.seats.some((seat) => allyOf(game, seat))) return;
  for (const seat of stormOrder(game)) game.push(Draw, { seat });
});

/** @rule nexus-card.alliance-discard */
const discardOnAlliance: Part = AfterAlliance.on((game) => {
  for (const seat of stormOrder(game)) {
    if (!holdsNexusCard(game, seat) || !allyOf(game, seat)) continue;
    discardHeld(game, seat);
    game.say(seat, 'nexus-card.alliance-discard', 'discarded a Nexus card on making an alliance.');
  }
});

export const drawing: Part[] = [shuffleDeck, noteNexus, drawingRound, Draw, Redraw, discardOnAlliance];
