import type { Ruled, Seat } from '../../../kernel/index.ts';

/**
 * Each card is named by its faction's id.
 * @rule nexus-card.deck
 */
export const NEXUS_CARDS = [
  'atreides',
  'bene-gesserit',
  'emperor',
  'fremen',
  'guild',
  'harkonnen',
  'ixians',
  'tleilaxu',
  'choam',
  'richese',
  'ecaz',
  'moritani',
] as const;
export type NexusCard = (typeof NEXUS_CARDS)[number];

export type PanelName = 'cunning' | 'betrayal' | 'secret-ally';

export const PANEL_NAMES: Readonly<Record<PanelName, string>> = {
  cunning: 'Cunning',
  betrayal: 'Betrayal',
  'secret-ally': 'Secret Ally',
};

/** One of the three effects on one card. */
export interface Panel {
  card: NexusCard;
  panel: PanelName;
}

/** The names that an id does not spell. A faction with no seat has no sheet to give its own. */
const SPELLINGS: Partial<Record<NexusCard, string>> = { 'bene-gesserit': 'Bene Gesserit', choam: 'CHOAM' };

export function nexusCardName({ rules }: Ruled, card: NexusCard): string {
  return SPELLINGS[card] ?? rules.name(card);
}

/**
 * The one panel of a card that a seat could use.
 * @rule nexus-card.mode-cunning
 * @rule nexus-card.mode-betrayal
 * @rule nexus-card.mode-secret-ally
 */
export function panelFor({ rules }: Ruled, seat: Seat, card: NexusCard): PanelName {
  if (card === seat) return 'cunning';
  return rules.seats.includes(card) ? 'betrayal' : 'secret-ally';
}
