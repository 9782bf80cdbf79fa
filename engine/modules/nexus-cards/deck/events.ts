import { inWords, type LeaderId } from '../../../board/index.ts';
import { defineEvents, event } from '../../../kernel/index.ts';
import { nexusCardName, PANEL_NAMES, type NexusCard, type PanelName } from './cards.ts';

export const nexusDeckEvents = defineEvents('nexus-cards-deck', {
  reshuffled: event('nexus-card.reshuffle', () => 'The Nexus discards were shuffled into a new deck.'),
  cardSeen: event(
    'nexus-card.secret',
    ({ card }: { card: NexusCard }, wording) => `drew the ${nexusCardName(wording, card)} card.`,
  ),
  discardedOnAlliance: event('nexus-card.alliance-discard', () => 'discarded a Nexus card on making an alliance.'),
  drew: event('nexus-card.who-draws', () => 'drew a Nexus card.'),
  replaced: event('nexus-card.replace', () => 'discarded a Nexus card, and drew one.'),
  redrew: event('nexus-card.own-redraw', () => 'discarded their own Nexus card, and drew again.'),
  played: event(
    null,
    ({ card, panel }: { card: NexusCard; panel: PanelName }, wording) =>
      `played the ${nexusCardName(wording, card)} Nexus card for ${PANEL_NAMES[panel]}.`,
  ),
  traitorsDrawn: event(null, ({ cards }: { cards: LeaderId[] }, { name }) => `drew ${inWords(cards.map(name))}.`),
});
