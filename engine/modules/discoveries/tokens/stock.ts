import { distinct, AfterStaging, removeOne, secret, without, type PieceId } from '../../../board/index.ts';
import { FREMEN } from '../../../factions/fremen/sheet.ts';
import { GUILD } from '../../../factions/guild/sheet.ts';
import { Invariants, Names, pickAtRandom, type Game, type Part, type Seat } from '../../../kernel/index.ts';
import { CARD_STASH, LOCATIONS, ORNITHOPTER, SITE_TYPES, SPICE_STASH, type TokenType } from '../catalog.ts';
import { discoveryEvents } from '../events.ts';
import {
  buriedFaces,
  buriedSites,
  discoveryTokens,
  fits,
  keptOrnithopter,
  locations,
  newLocations,
  revealedTokens,
  seenFaces,
  spentTokens,
  tokensOfType,
} from '../state.ts';
import { redealTokens } from './redeal.ts';

/** What a look at a token discloses. */
export const FACE: readonly string[] = [secret.slice(buriedFaces.id), secret.random];

const INSIDERS: Readonly<Record<TokenType, { seat: Seat; claim: string }>> = {
  Hiereg: { seat: FREMEN, claim: 'discovery.fremen-peek' },
  Smuggler: { seat: GUILD, claim: 'discovery.guild-peek' },
};

/** @rule discovery.inspect */
export function look(game: Game, seat: Seat, at: PieceId, claim: string): void {
  const token = buriedFaces.get(game.hidden)[at];
  seenFaces.get(game.own(seat))[at] = token;
  game.tellOnly([seat], seat, discoveryEvents.tokenSeen({ at, token }, claim), FACE);
}

/**
 * A look costs nothing and a token never changes, so one look as it is placed serves for all time.
 * @rule discovery.fremen-peek
 * @rule discovery.guild-peek
 */
function showInsider(game: Game, at: PieceId): void {
  const { seat, claim } = INSIDERS[SITE_TYPES[at]];
  if (game.rules.seats.includes(seat)) look(game, seat, at, claim);
}

/**
 * @rule discovery.tokens
 * @rule q.discovery-reshuffle
 */
function hasRoomAndStock(game: Game, at: PieceId): boolean {
  const buried = buriedSites.get(game.table);
  if (buried.includes(at) || Object.values(locations.get(game.table)).includes(at)) return false;
  const type = SITE_TYPES[at];
  return (
    without(tokensOfType(game.rules, type), revealedTokens(game)).length >
    buried.filter((site) => SITE_TYPES[site] === type).length
  );
}

/**
 * @rule discovery.blow-token
 * @rule discovery.tokens
 */
export function placeToken(game: Game, at: PieceId): void {
  const type = SITE_TYPES[at];
  if (!hasRoomAndStock(game, at)) return game.announce(discoveryEvents.noTokenPlaced({ type, at }));
  const faces = buriedFaces.get(game.hidden);
  faces[at] = pickAtRandom(
    game.random,
    without(tokensOfType(game.rules, type), [...revealedTokens(game), ...Object.values(faces)]),
  );
  buriedSites.get(game.table).push(at);
  game.announce(discoveryEvents.tokenPlaced({ type, at }));
  showInsider(game, at);
}

/**
 * Takes up a face-down token, and gives its face.
 * @rule discovery.reveal
 */
export function unearth(game: Game, at: PieceId): string {
  const faces = buriedFaces.get(game.hidden);
  const token = faces[at];
  delete faces[at];
  removeOne(buriedSites.get(game.table), at);
  for (const seat of game.rules.seats) delete seenFaces.get(game.own(seat))[at];
  return token;
}

function misplacedToken(game: Game): string | undefined {
  const { table, rules } = game;
  const faces = buriedFaces.get(game.hidden);
  const placed = locations.get(table);
  const tokens = [...revealedTokens(game), ...Object.values(faces)];
  if (distinct(tokens).length < tokens.length) return 'a Discovery token is in two places';
  if (buriedSites.get(table).toSorted().join() !== Object.keys(faces).sort().join())
    return 'the face-down Discovery tokens are not where the table shows them';
  const sites = [...Object.keys(faces), ...Object.values(placed)];
  if (distinct(sites).length < sites.length) return 'two Discovery tokens lie in one place';
  const stray = Object.keys(placed).find((id) => !LOCATIONS.includes(id) || !fits(id, placed[id]));
  if (stray) return `"${stray}" is not a location that can lie in ${placed[stray]}`;
  if (newLocations.get(table).some((id) => !(id in placed))) return 'a new location is not on the map';
  const holder = keptOrnithopter.get(table)?.holder;
  if (holder && !rules.seats.includes(holder)) return `${holder} holds the Ornithopter token, and has no seat`;
  const misled = rules.seats.find((seat) =>
    Object.entries(seenFaces.get(game.own(seat))).some(([at, token]) => faces[at] !== token),
  );
  return misled && `${misled} has seen a Discovery token that is not there`;
}

/** A position states the faces alone. */
const stage: Part = AfterStaging.on((game) => {
  buriedSites.set(game.table, Object.keys(buriedFaces.get(game.hidden)));
  for (const at of buriedSites.get(game.table)) showInsider(game, at);
});

export const stock: Part[] = [
  discoveryTokens,
  buriedSites,
  buriedFaces,
  redealTokens,
  seenFaces,
  spentTokens,
  stage,
  Invariants.add(misplacedToken),
  Names.add(
    { id: CARD_STASH, name: 'Treachery Card Stash' },
    { id: SPICE_STASH, name: 'Spice Stash' },
    { id: ORNITHOPTER, name: 'Ornithopter' },
  ),
];
