import type { PieceId } from '../../board/index.ts';

export const JACURUTU = 'jacurutu-sietch';
export const CISTERN = 'cistern';
export const TESTING_STATION = 'ecological-testing-station';
export const SHRINE = 'shrine';
export const ORGIZ = 'orgiz-processing-station';
export const CARD_STASH = 'treachery-card-stash';
export const SPICE_STASH = 'spice-stash';
export const ORNITHOPTER = 'ornithopter-token';

export type TokenType = 'Hiereg' | 'Smuggler';

export const LOCATIONS: readonly string[] = [JACURUTU, CISTERN, TESTING_STATION, SHRINE, ORGIZ];

/** @rule discovery.tokens */
export const TOKENS: Readonly<Record<TokenType, readonly string[]>> = {
  Hiereg: [JACURUTU, CISTERN, TESTING_STATION, SHRINE],
  Smuggler: [ORGIZ, CARD_STASH, SPICE_STASH, ORNITHOPTER],
};

/** The pieces where a token can lie, and the type that goes there. */
export const SITE_TYPES: Readonly<Record<PieceId, TokenType>> = {
  'gara-kulon': 'Hiereg',
  'meridian:1': 'Hiereg',
  'cielago-east:3': 'Hiereg',
  'plastic-basin:13': 'Smuggler',
  'pasty-mesa:7': 'Smuggler',
  'false-wall-west:17': 'Smuggler',
};
