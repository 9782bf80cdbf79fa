import { WORM, type PieceId, type SpiceCard, type TerritoryId } from '../../board/index.ts';
import { defineEvents, event, type Seat } from '../../kernel/index.ts';

export const blowEvents = defineEvents('blow', {
  wormAppeared: event('blow.worm', ({ land }: { land: TerritoryId | null }, { name }) =>
    land ? `Shai-Hulud appeared in ${name(land)}.` : 'Shai-Hulud appeared.',
  ),
  furtherWorm: event('blow.worm-redraw', () => 'Another worm card was turned.'),
  lostToStorm: event(
    'blow.in-storm',
    ({ at }: { at: PieceId }, { name }) => `The blow in ${name(at)} was lost to the storm.`,
  ),
  spiceBlew: event(
    'blow.territory',
    ({ spice, at }: { spice: number; at: PieceId }, { name }) => `${spice} spice blew in ${name(at)}.`,
  ),
  setAside: event(
    'blow.first-turn-worm',
    ({ card }: { card: SpiceCard }, { name }) => `${card === WORM ? 'A worm card' : name(card)} was set aside.`,
  ),
  shuffledBack: event('blow.first-turn-worm', () => 'The cards that were set aside were shuffled back into the deck.'),
  reshuffled: event('blow.reshuffle', () => 'The Spice discards were shuffled into a new deck.'),
  nexusBegan: event('blow.nexus', () => 'A Nexus began.'),
  allianceOffered: event('alliance.when', ({ to }: { to: Seat }, { name }) => `offered ${name(to)} an alliance.`),
});
