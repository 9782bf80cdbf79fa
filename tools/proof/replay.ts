import { createRequire } from 'node:module';
import { runInThisContext } from 'node:vm';
import type { Failure, Run, play, runsOf } from '../../engine/staging/index.ts';
import type { Bench, Witness } from './jobs.ts';

export type Ending = 'passed' | 'killed' | 'crashed';

export interface Copy {
  play: typeof play;
  runsOf: typeof runsOf;
}

/** A run that passes with no mutant. */
export interface Baseline {
  run: Run;
  reached: Set<number>;
  turns: number;
}

type Loader = (
  require: NodeJS.Require,
  on: (id: number) => boolean,
  pick: <T>(value: T) => T,
  tick: () => void,
) => Copy;

const NONE = -1;
/** Loops are counted and not timed, so that a busy machine gives the same result. */
const SPARE_TURNS = 1_000_000;
const TURNS_FACTOR = 20;

function endingOf(failure: Failure | null): Ending {
  if (!failure) return 'passed';
  return failure.checks.length > 0 || failure.blocked ? 'killed' : 'crashed';
}

/** Plays runs on the engine that holds every mutant, with one of them switched on. */
export class Replayer {
  /** The mutants in code that runs as the engine loads. */
  readonly atLoad: Set<number>;
  private readonly loader: Loader;
  private readonly require: NodeJS.Require;
  private readonly baselines = new Map<string, Baseline[]>();
  private shared: Copy;
  private active = NONE;
  private reached: Set<number> | null = null;
  private turns = 0;
  private limit = Infinity;

  constructor(private readonly bench: Bench) {
    this.require = createRequire(bench.home);
    this.loader = runInThisContext(bench.script) as Loader;
    this.atLoad = this.reached = new Set();
    this.shared = this.load(this.loader);
    this.reached = null;
  }

  /** The runs that can show a claim. */
  runsFor({ fixtures, mode }: Witness): Baseline[] {
    return fixtures.flatMap((file) => this.baselinesOf(file)).filter(({ run }) => mode === null || run.mode === mode);
  }

  /** A copy of the engine loaded with this mutant, or from a patched script; none if it does not load. */
  freshCopy(id: number, script?: string): Copy | null {
    this.begin(id, 0);
    try {
      return this.load(script === undefined ? this.loader : (runInThisContext(script) as Loader));
    } catch {
      return null;
    }
  }

  /** Forgets whatever a mutant may have left in the engine's caches. */
  reset(): void {
    this.begin(NONE, Infinity);
    this.shared = this.load(this.loader);
  }

  /** Staging is not play, so the switch is thrown only once the position stands. */
  replay({ run, turns }: Baseline, id: number, copy: Copy = this.shared): Ending {
    this.begin(NONE, turns);
    return endingOf(copy.play(run, { onStaged: () => void (this.active = id) }).failure);
  }

  private baselinesOf(file: string): Baseline[] {
    const known = this.baselines.get(file);
    if (known) return known;
    const baselines = this.shared.runsOf(this.bench.fixtures[file]).flatMap((run) => {
      const reached = new Set<number>();
      this.begin(NONE, Infinity);
      const { failure } = this.shared.play(run, { onStaged: () => void (this.reached = reached) });
      this.reached = null;
      return failure ? [] : { run, reached, turns: this.turns };
    });
    this.baselines.set(file, baselines);
    return baselines;
  }

  private begin(active: number, usualTurns: number): void {
    this.active = active;
    this.turns = 0;
    this.limit = usualTurns * TURNS_FACTOR + SPARE_TURNS;
  }

  private load(loader: Loader): Copy {
    const on = (id: number): boolean => {
      this.reached?.add(id);
      return id === this.active;
    };
    const tick = (): void => {
      if (++this.turns > this.limit) throw new Error('A loop does not end.');
    };
    return loader(this.require, on, (value) => value, tick);
  }
}
