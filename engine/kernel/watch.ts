import type { Game } from './game.ts';
import type { Rules } from './rules.ts';
import type { Invariant } from './world.ts';

/** The values that an invariant last found sound, to be compared with those that it reads now. */
export class Watch {
  private readonly values: unknown[] = [];
  private count = 0;
  private sound = false;

  see(value: string | number | boolean | null | undefined): void {
    const { values, count } = this;
    if (count >= values.length || values[count] !== value) {
      values[count] = value;
      this.sound = false;
    }
    this.count = count + 1;
  }

  seeAll(ids: readonly string[]): void {
    const { values, count } = this;
    let same = 0;
    if (count + ids.length <= values.length) while (same < ids.length && values[count + same] === ids[same]) same++;
    this.count = count + same;
    for (let i = same; i < ids.length; i++) this.see(ids[i]);
  }

  check(game: Game, read: Reader, invariant: Invariant): string | undefined {
    this.count = 0;
    read(game, this);
    if (this.sound && this.count === this.values.length) return undefined;
    this.values.length = this.count;
    this.sound = false;
    const problem = invariant(game);
    this.sound = problem === undefined;
    return problem;
  }
}

type Reader = (game: Game, watch: Watch) => void;

/** An invariant that is worked out again only when its inputs differ. `read` must show it every one but the rules. */
export function watched(read: Reader, invariant: Invariant): Invariant {
  // A watch holds secrets, so it is not kept on the game's rules, which bots are given.
  const watches = new WeakMap<Rules, Watch>();
  return (game) => {
    let watch = watches.get(game.rules);
    if (!watch) watches.set(game.rules, (watch = new Watch()));
    return watch.check(game, read, invariant);
  };
}
