import { defineTally, type Scope } from './effects.ts';
import type { Game } from './game.ts';
import { illegal, type Refusal } from './refusal.ts';
import type { Part, Scene } from './rules.ts';
import type { Seat } from './state.ts';

const CLAIM = 'auto.three-tries';
const MOST_TRIES = 3;

/**
 * Limits an action that costs nothing and can leave the game as it was. The count is public, so `about`, which tells
 * one try from another, must be something that the whole table heard.
 */
export interface Tries extends Part {
  count(game: Game, seat: Seat, about?: string): void;
  refusal(scene: Scene, seat: Seat, about?: string): Refusal | undefined;
  /** The refusal, if the tries at every one of these are spent. */
  refusalOfAll(scene: Scene, seat: Seat, abouts: readonly string[]): Refusal | undefined;
  /** Gives every seat its tries back, since the next could end differently. */
  renew(game: Game, about?: string): void;
}

/**
 * `spent` tells a seat why it may not try again. Tries come back when the scope `until` ends.
 * @rule auto.three-tries
 */
export function defineTries(id: string, until: Scope, spent: string): Tries {
  const tries = defineTally(`tries:${id}`, until);
  const refusal: Tries['refusal'] = (scene, seat, about = '') =>
    tries.about(about).of(scene, seat) < MOST_TRIES ? undefined : illegal(CLAIM, spent);
  return {
    entries: tries.entries,
    count: (game, seat, about = '') => tries.about(about).add(game, seat, 1),
    refusal,
    refusalOfAll: (scene, seat, abouts) =>
      abouts.every((about) => refusal(scene, seat, about)) ? illegal(CLAIM, spent) : undefined,
    renew: (game, about = '') => tries.about(about).clear(game),
  };
}
