import * as z from 'zod';
import {
  addSpice,
  countSchema,
  destroySpice,
  Hazard,
  inStorm,
  isPiece,
  piece,
  secret,
  territory,
  territoryOf,
  WORM,
  type PieceId,
  type SpiceCard,
  type TerritoryId,
} from '../../board/index.ts';
import {
  defineFrame,
  defineModifier,
  defineRegistry,
  defineTrigger,
  done,
  type FrameDef,
  type Game,
  type Modifier,
  type Next,
  type Registry,
  type Trigger,
} from '../../kernel/index.ts';
import { isIgnored, returnFirstTurnWorms, turnSpiceCard } from './deck.ts';
import { blowEvents } from './events.ts';
import { newNexus, Nexus } from './nexus.ts';

export interface BlowData {
  /** 0 for pile A, 1 for pile B. */
  pile: number;
  worms: number;
  /** How many of those worms bring no Nexus of themselves. */
  quiet?: number;
}

/** Fires as any worm appears, whether it was turned or called, and whether or not it has a territory to go to. */
export const AfterAnyWorm: Trigger<void> = defineTrigger('spice-blow', 'AfterAnyWorm');

/** Fires for each worm after a blow's first, once it has joined `table.worms`. */
export const AfterFurtherWorm: Trigger<void> = defineTrigger('spice-blow', 'AfterFurtherWorm');

/** Fires for a worm that stays to be ridden, before it feeds. */
export const AfterWormSurfaced: Trigger<TerritoryId> = defineTrigger('spice-blow', 'AfterWormSurfaced');

export interface Blown {
  at: PieceId;
  /** The size of the blow, even where the storm took it. */
  spice: number;
}

/** Fires before a blow's first card is turned. */
export const BeforeBlow: Trigger<BlowData> = defineTrigger('spice-blow', 'BeforeBlow');
/** Fires for a card that is no kind of territory or worm. Drawing goes on afterwards. */
export const AfterOddCardTurned: Trigger<{ card: SpiceCard; blow: BlowData }> = defineTrigger(
  'spice-blow',
  'AfterOddCardTurned',
);
/** Whether a worm that is about to surface comes to nothing. It is asked once a worm, so a pack may spend something. */
export const IsWormVoided: Modifier<void, boolean, Game> = defineModifier('spice-blow', 'IsWormVoided');
export const BlowSize: Modifier<PieceId, number> = defineModifier('spice-blow', 'BlowSize');
/** Fires after a territory card, before any Nexus. */
export const AfterSpiceBlown: Trigger<Blown> = defineTrigger('spice-blow', 'AfterSpiceBlown');

/** Fires as a blow ends. Frames that are pushed now run after its Nexus and rides. */
export const AfterBlow: Trigger<BlowData> = defineTrigger('spice-blow', 'AfterBlow');

/** A pack's own kind of territory card or worm. */
export interface SpecialSpiceCard {
  id: SpiceCard;
  /** Whether drawing stops with it. */
  endsBlow: boolean;
  turn(game: Game, blow: BlowData): void;
}

export const SpecialSpiceCards: Registry<SpecialSpiceCard> = defineRegistry('special-spice-cards', ({ id }) => id);

/** What turning a Spice card discloses. */
export const TURNED: readonly string[] = [secret.spiceDeck, secret.random];

/** @rule blow.worm */
export function ravage(game: Game, land: TerritoryId): void {
  const places = [...territory(land).pieces];
  destroySpice(game, places, 'blow.worm');
  game.push(Hazard, { cause: 'worm', places });
}

/**
 * A worm that stays to be ridden.
 * @rule blow.worm
 */
export function devour(game: Game, land: TerritoryId): void {
  AfterWormSurfaced.fire(game, land);
  game.table.worms.push(land);
  ravage(game, land);
}

/**
 * @rule blow.worm-redraw
 * @rule q.extra-worm
 */
export function surfaceWorm(game: Game, blow: BlowData): void {
  if (IsWormVoided.apply(game, undefined, false)) return;
  const last = game.table.lastBlows[blow.pile];
  const land = last === null ? null : territoryOf(last);
  const isFirst = blow.worms++ === 0;
  game.announce(isFirst ? blowEvents.wormAppeared({ land }) : blowEvents.furtherWorm(), TURNED);
  AfterAnyWorm.fire(game);
  if (!land) return;
  if (isFirst) return devour(game, land);
  game.table.worms.push(land);
  AfterFurtherWorm.fire(game);
}

/**
 * @rule blow.territory
 * @rule blow.in-storm
 */
function placeSpice(game: Game, { at, spice }: Blown): void {
  if (inStorm(game, at)) return game.announce(blowEvents.lostToStorm({ at }), TURNED);
  addSpice(game, at, spice);
  game.announce(blowEvents.spiceBlew({ spice, at }), TURNED);
}

/** @rule blow.territory */
export function blowSpice(game: Game, blow: BlowData, at: PieceId, printed: number): void {
  const blown = { at, spice: BlowSize.apply(game, at, printed) };
  game.table.lastBlows[blow.pile] = at;
  placeSpice(game, blown);
  AfterSpiceBlown.fire(game, blown);
}

/** @rule blow.first-turn-worm */
function turnCard(game: Game, blow: BlowData): Next<'nexus' | 'turn'> {
  const card = turnSpiceCard(game);
  if (isPiece(card)) {
    blowSpice(game, blow, card, piece(card).blow);
    return 'nexus';
  }
  if (isIgnored(game, card)) game.announce(blowEvents.setAside({ card }), TURNED);
  else if (card === WORM) surfaceWorm(game, blow);
  else return turnOddCard(game, blow, card);
  return 'turn';
}

function turnOddCard(game: Game, blow: BlowData, card: SpiceCard): Next<'nexus' | 'turn'> {
  const special = game.rules.find(SpecialSpiceCards, card);
  if (special) special.turn(game, blow);
  else AfterOddCardTurned.fire(game, { card, blow });
  return special?.endsBlow ? 'nexus' : 'turn';
}

/** @rule blow.nexus */
export function bringsNexus({ worms, quiet = 0 }: BlowData): boolean {
  return worms > quiet;
}

/** @rule blow.nexus */
function callNexus(game: Game, blow: BlowData): Next {
  if (bringsNexus(blow)) game.push(Nexus, newNexus(game));
  AfterBlow.fire(game, blow);
  return done();
}

export const Blow: FrameDef<BlowData> = defineFrame({
  kind: 'blow',
  schema: z.strictObject({ pile: z.int().min(0).max(1), worms: countSchema, quiet: countSchema.optional() }),
  steps: {
    open(game: Game, blow: BlowData): Next<'turn'> {
      BeforeBlow.fire(game, blow);
      return 'turn';
    },
    turn: turnCard,
    nexus: callNexus,
  },
});

/** Fires after the last blow. A worm that is called up now brings a Nexus of its own. */
export const AfterLastBlow: Trigger<void> = defineTrigger('spice-blow', 'AfterLastBlow');

/**
 * Each blow runs to the end of its Nexus and rides before the next begins.
 * @rule blow.double
 * @rule blow.double-nexus
 */
function blowEachPile(game: Game): Next<'blown'> {
  for (const pile of game.table.lastBlows.keys()) game.push(Blow, { pile, worms: 0 });
  return 'blown';
}

export const SpiceBlowPhase: FrameDef<null> = defineFrame({
  kind: 'spice-blow',
  schema: z.null(),
  steps: {
    open: blowEachPile,
    blown(game: Game): Next<'close'> {
      returnFirstTurnWorms(game);
      AfterLastBlow.fire(game);
      return 'close';
    },
    /** @rule fremen.summon-nexus */
    close(game: Game): Next {
      if (game.table.worms.length > 0) game.push(Nexus, newNexus(game));
      return done();
    },
  },
});
