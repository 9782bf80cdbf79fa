// Runs beside our own tests: it throws the switch, counts the turns of loops, and says how each test ended.
import { performance } from 'node:perf_hooks';
import { isAssertionOfTest, type Raised } from '../../evidence/assertion.ts';
import { SWITCH, type TestEnding, type Trial, type TrialResult, type Usage } from './trials.ts';

// Taken now, since a test may fake them.
const { setInterval, clearInterval } = globalThis;
const { eventLoopUtilization } = performance;

const LOOK_MS = 100;
const UNLIMITED: Usage = { turns: Infinity, polls: Infinity, idle: Infinity };

export class Switch {
  private readonly tests: TestEnding[] = [];
  private readonly outside = new Set<number>();
  private readonly settled = new Set<string>();
  private readonly most: Usage = { turns: 0, polls: 0, idle: 0 };
  private readonly limits: Usage;
  private reached = this.outside;
  private turns = 0;
  private polls = 0;
  private idleFrom = eventLoopUtilization().idle;
  private ranAway = false;

  constructor(
    private readonly trial: Trial,
    private readonly root: string,
  ) {
    this.limits = trial.limits ?? UNLIMITED;
    Object.assign(globalThis, { [SWITCH]: this });
  }

  on(id: number): boolean {
    if (!this.trial.tests) this.reached.add(id);
    return id === this.trial.mutant;
  }

  tick(awaits?: boolean): void {
    if (awaits ? ++this.polls <= this.limits.polls : ++this.turns <= this.limits.turns) return;
    this.ranAway = true;
    throw new Error('A loop does not end.');
  }

  /** A test is left out once each claim that it is run for has had its kill. */
  wants(key: string, claims: readonly string[]): boolean {
    const { careful, tests, names = [] } = this.trial;
    if (careful) return true;
    return tests
      ? (tests[key] ?? []).some((claim) => !this.settled.has(claim))
      : claims.some((name) => names.includes(name));
  }

  begin(): void {
    this.restart(new Set());
  }

  /** Rejects if `work` waits for something that never comes. */
  async watch<Result>(work: () => Result): Promise<Result> {
    let timer: NodeJS.Timeout | undefined;
    const stuck = new Promise<never>((_, reject) => {
      timer = setInterval(() => this.idle() > this.limits.idle && reject(new Error('It waits for ever.')), LOOK_MS);
    });
    try {
      return await Promise.race([work(), stuck]);
    } finally {
      clearInterval(timer);
    }
  }

  /** `error` is the first that the test's own body raised. One that follows an endless loop says nothing. */
  end(key: string, claims: string[], passed: boolean, error: unknown, ms: number): void {
    const failure = isAssertionOfTest(error as Raised, { root: this.root, files: [], anchored: [] })
      ? 'killed'
      : 'crashed';
    const ending = this.ranAway ? 'crashed' : passed ? 'passed' : failure;
    if (ending === 'killed') for (const claim of this.trial.tests?.[key] ?? []) this.settled.add(claim);
    this.tests.push({ key, claims, ending, reached: [...this.reached], ms });
    this.restart(this.outside);
  }

  result(): TrialResult {
    this.restart(this.outside);
    return { tests: this.tests, outside: [...this.outside], usage: this.most };
  }

  private idle(): number {
    return eventLoopUtilization().idle - this.idleFrom;
  }

  private restart(reached: Set<number>): void {
    const { most } = this;
    most.turns = Math.max(most.turns, this.turns);
    most.polls = Math.max(most.polls, this.polls);
    if (this.reached !== this.outside) most.idle = Math.max(most.idle, this.idle());
    [this.reached, this.turns, this.polls, this.ranAway] = [reached, 0, 0, false];
    this.idleFrom = eventLoopUtilization().idle;
  }
}
