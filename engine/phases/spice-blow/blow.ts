import * as z from 'zod';
import {
  addSpice,
  countSchema,
  destroySpice,
  Hazard,
  inStorm,
  piece,
  secret,
  territory,
  territoryOf,
  WORM,
  type PieceId,
  type TerritoryId,
} from '../../board/index.ts';
import {
  defineFrame,
  defineTrigger,
  done,
  type FrameDef,
  type Game,
  type Next,
  type Trigger,
} from '../../kernel/index.ts';
import { returnFirstTurnWorms, turnSpiceCard } from './deck.ts';
import { newNexus, Nexus } from './nexus.ts';

export interface BlowData {
  /** 0 for pile A, 1 for pile B. */
  pile: number;
  worms: number;
}

/** Fires for each worm after a blow's first, once it has joined `table.worms`. */
export const FurtherWorm: Trigger<void> = defineTrigger('further-worm');

const TURNED = [secret.spiceDeck, secret.random];

/** @rule blow.worm */
export function devour(game: Game, land: TerritoryId): void {
  const places = [...territory(land).pieces];
  game.table.worms.push(land);
  destroySpice(game, places, 'blow.worm');
  game.push(Hazard, { cause: 'worm', places });
}

/** @rule blow.worm-redraw */
function surface(game: Game, blow: BlowData): void {
  const last = game.table.lastBlows[blow.pile];
  const land = last === null ? null : territoryOf(last);
  if (blow.worms++ === 0) {
    game.log('blow.worm', land ? `Shai-Hulud appeared in ${game.name(land)}.` : 'Shai-Hulud appeared.', TURNED);
    if (land) devour(game, land);
    return;
  }
  game.log('blow.worm-redraw', 'Another worm card was turned.', TURNED);
  if (!land) return;
  game.table.worms.push(land);
  FurtherWorm.fire(game);
}

/**
 * @rule blow.territory
 * @rule blow.in-storm
 */
function placeSpice(game: Game, at: PieceId): void {
  if (inStorm(game, at))
    return game.log('blow.in-storm', `The blow in ${game.name(at)} was lost to the storm.`, TURNED);
  addSpice(game, at, piece(at).blow);
  game.log('blow.territory', `${piece(at).blow} spice blew in ${game.name(at)}.`, TURNED);
}

/** @rule blow.first-turn-worm */
function turnCard(game: Game, blow: BlowData): Next {
  const card = turnSpiceCard(game);
  if (card !== WORM) {
    game.table.lastBlows[blow.pile] = card;
    placeSpice(game, card);
    return 'nexus';
  }
  if (game.table.turn === 1) game.log('blow.first-turn-worm', 'A worm card was set aside.', TURNED);
  else surface(game, blow);
  return 'turn';
}

/** @rule blow.nexus */
function callNexus(game: Game, { worms }: BlowData): Next {
  if (worms > 0) game.push(Nexus, newNexus(game));
  return done();
}

export const Blow: FrameDef<BlowData> = defineFrame({
  kind: 'blow',
  schema: z.strictObject({ pile: z.int().min(0).max(1), worms: countSchema }),
  steps: { turn: turnCard, nexus: callNexus },
});

/** Fires after the last blow. A worm that is called up now brings a Nexus of its own. */
export const BlowsOver: Trigger<void> = defineTrigger('blows-over');

/**
 * Each blow runs to the end of its Nexus and rides before the next begins.
 * @rule blow.double
 * @rule blow.double-nexus
 */
function blowEachPile(game: Game): Next {
  for (const pile of game.table.lastBlows.keys()) game.push(Blow, { pile, worms: 0 });
  return 'blown';
}

export const SpiceBlowPhase: FrameDef<null> = defineFrame({
  kind: 'spice-blow',
  schema: z.null(),
  steps: {
    open: blowEachPile,
    blown(game: Game): Next {
      returnFirstTurnWorms(game);
      BlowsOver.fire(game);
      return 'close';
    },
    /** @rule fremen.summon-nexus */
    close(game: Game): Next {
      if (game.table.worms.length > 0) game.push(Nexus, newNexus(game));
      return done();
    },
  },
});
