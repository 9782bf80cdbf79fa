import type { Failure, Run, play, runsOf } from '../../engine/staging/index.ts';
import type { Reach } from '../trace/parts.ts';
import { NO_HOOKS, Tracer, addEntered, allOf, compile, packsUsedBy, type Hooks } from '../trace/tracer.ts';
import type { Bench, Witness } from './jobs.ts';

export type Ending = 'passed' | 'killed' | 'blocked' | 'crashed';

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

type Loader = ReturnType<typeof compile<Copy>>;

const SWITCHES = ['__on', '__pick', '__tick'];

const NONE = -1;
/** Loops are counted and not timed, so that a busy machine gives the same result. */
const SPARE_TURNS = 1_000_000;
const TURNS_FACTOR = 20;

function endingOf(failure: Failure | null): Ending {
  if (!failure) return 'passed';
  if (failure.checks.length > 0) return 'killed';
  return failure.blocked ? 'blocked' : 'crashed';
}

/** Plays runs on the engine that holds every mutant, with one of them switched on. */
export class Replayer {
  /** The mutants in code that runs as the engine loads. */
  readonly atLoad: Set<number>;
  private readonly loader: Loader;
  private readonly tracer: Tracer;
  private readonly baselines = new Map<string, { runs: Baseline[] } & Reach>();
  private shared: Copy;
  private active = NONE;
  private reached: Set<number> | null = null;
  private turns = 0;
  private limit = Infinity;

  constructor(private readonly bench: Bench) {
    this.tracer = new Tracer(bench.size);
    this.loader = compile(bench, SWITCHES);
    this.atLoad = this.reached = new Set();
    this.shared = this.tracer.load((_, hooks) => this.load(this.loader, hooks));
    this.reached = null;
  }

  /** Does some work with these claims' fixtures, and says what all of it entered. */
  trace<Result>(claims: readonly Witness[], work: () => Result): Result & Reach {
    const baselines = claims.flatMap(({ fixtures }) => fixtures).map((file) => this.baselinesOf(file));
    this.tracer.restart();
    const result = work();
    const entered = baselines.map((each) => each.entered).reduce(addEntered, this.tracer.entered.slice());
    return { ...result, entered, packs: allOf(baselines.map(({ packs }) => packs)) };
  }

  /** The runs that can show a claim. */
  runsFor({ fixtures, mode }: Witness): Baseline[] {
    return fixtures
      .flatMap((file) => this.baselinesOf(file).runs)
      .filter(({ run }) => mode === null || run.mode === mode);
  }

  /** A copy of the engine loaded with this mutant, or from a patched script; none if it does not load. */
  freshCopy(id: number, script?: string): Copy | null {
    this.begin(id, 0);
    try {
      return this.load(script === undefined ? this.loader : compile({ ...this.bench, script }, SWITCHES), NO_HOOKS);
    } catch {
      return null;
    }
  }

  /** Forgets whatever a mutant may have left in the engine's caches. */
  reset(): void {
    this.begin(NONE, Infinity);
    this.shared = this.tracer.load((_, hooks) => this.load(this.loader, hooks));
  }

  /** Staging is not play, so the switch is thrown only once the position stands. */
  replay({ run, turns }: Baseline, id: number, copy: Copy = this.shared): Ending {
    this.begin(NONE, turns);
    return endingOf(copy.play(run, { onStaged: () => void (this.active = id) }).failure);
  }

  private baselinesOf(file: string): { runs: Baseline[] } & Reach {
    const known = this.baselines.get(file);
    if (known) return known;
    this.tracer.restart();
    const played = this.shared.runsOf(this.bench.fixtures[file]).map((run) => {
      const reached = new Set<number>();
      this.begin(NONE, Infinity);
      const playthrough = this.shared.play(run, { onStaged: () => void (this.reached = reached) });
      this.reached = null;
      return { runs: playthrough.failure ? [] : { run, reached, turns: this.turns }, packs: packsUsedBy(playthrough) };
    });
    const [runs, packs] = [played.flatMap((each) => each.runs), allOf(played.map((each) => each.packs))];
    const baselines = { runs, packs, entered: this.tracer.entered.slice() };
    this.baselines.set(file, baselines);
    return baselines;
  }

  private begin(active: number, usualTurns: number): void {
    this.active = active;
    this.turns = 0;
    this.limit = usualTurns * TURNS_FACTOR + SPARE_TURNS;
  }

  private load(loader: Loader, hooks: Hooks): Copy {
    const on = (id: number): boolean => {
      this.reached?.add(id);
      return id === this.active;
    };
    const tick = (): void => {
      if (++this.turns > this.limit) throw new Error('A loop does not end.');
    };
    return loader(this.tracer.entered, hooks, on, (value: unknown) => value, tick);
  }
}
