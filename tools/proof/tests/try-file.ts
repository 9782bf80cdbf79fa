// Tries mutants against the tests of one file.
import { ProofError } from '../error.ts';
import { CANARY } from '../jobs.ts';
import { NO_MUTANT, type Session, type TestEnding, type Trial, type TrialResult, type Usage } from './trials.ts';

/** A mutant or a patch, and what has come of it so far. */
export interface Candidate {
  id: number;
  lingers: boolean;
  /** The claims that share it, and those of them that are being proved. */
  claims: string[];
  wanted: string[];
  /** By claim: how its tests have ended with it. */
  endings: Map<string, Set<TestEnding['ending']>>;
  /** A patch runs on texts of its own. */
  open?(file: string): Promise<Session>;
}

/** The tests that pass with no mutant. */
interface Baseline extends TrialResult {
  careful: boolean;
  limits: Usage;
  deadline: number;
}

interface Finding {
  candidate: Candidate;
  claim: string;
  ending: TestEnding['ending'];
}

const FACTOR = 20;
const SPARE: Usage = { turns: 1_000_000, polls: 1_000, idle: 2_000 };
/** The clock only stops what no count sees, such as a loop in a library. */
const SPARE_MS = 15_000;
const BASELINE_MS = 1_800_000;

export function isKilledBy({ endings }: Candidate, claim: string): boolean {
  return endings.get(claim)?.has('killed') ?? false;
}

export function isOpen(candidate: Candidate): boolean {
  return candidate.wanted.some((claim) => !isKilledBy(candidate, claim));
}

export class FileTrials {
  constructor(
    private readonly file: string,
    private readonly session: Session,
    /** The claims that matter, by id and by alias. */
    private readonly ids: ReadonlyMap<string, string>,
  ) {}

  /** Adds to each candidate's endings, and gives the claims of each test that passes with no mutant. */
  async run(candidates: readonly Candidate[]): Promise<string[][]> {
    let baseline = await this.baseline(this.session.isCareful);
    if (!baseline.careful && baseline.tests.some(({ ending, claims }) => ending !== 'passed' && claims.length > 0)) {
      const careful = await this.baseline(true);
      if (passing(careful).length > passing(baseline).length) baseline = careful;
    }
    let findings = await this.tryAll(baseline, candidates);
    if (!findings && !baseline.careful) {
      const careful = await this.baseline(true);
      if (passing(careful).length >= passing(baseline).length) findings = await this.tryAll(careful, candidates);
    }
    if (!findings) {
      throw new ProofError(
        `The canary, a mutant that changes nothing, was killed by the tests of ${this.file}. ` +
          'They do not end the same on every run, so their kills mean nothing.',
      );
    }
    for (const { candidate, claim, ending } of findings)
      candidate.endings.set(claim, (candidate.endings.get(claim) ?? new Set()).add(ending));
    return passing(baseline).map(({ claims }) => claims);
  }

  private async baseline(careful: boolean): Promise<Baseline> {
    const started = performance.now();
    const result = await this.session.run({ mutant: NO_MUTANT, names: [...this.ids.keys()], careful }, BASELINE_MS);
    const limit = (kind: keyof Usage): number => Math.ceil(result.usage[kind] * FACTOR + SPARE[kind]);
    return {
      ...result,
      tests: result.tests.map((test) => ({ ...test, claims: test.claims.flatMap((name) => this.ids.get(name) ?? []) })),
      // What an earlier test has worked out may be all that a later one looks at.
      outside: careful ? [...result.outside, ...result.tests.flatMap(({ reached }) => reached)] : result.outside,
      careful,
      limits: { turns: limit('turns'), polls: limit('polls'), idle: limit('idle') },
      deadline: (performance.now() - started) * FACTOR + SPARE_MS,
    };
  }

  /** Nothing, if tests that failed with a mutant fail with the canary too. */
  private async tryAll(baseline: Baseline, candidates: readonly Candidate[]): Promise<Finding[] | undefined> {
    const { careful, limits, deadline } = baseline;
    const findings: Finding[] = [];
    const witnesses = passing(baseline).sort((a, b) => a.ms - b.ms);
    /** Each series of tests in which one has failed, since a test may fail only for want of those left out. */
    const suspects = new Map<string, string[]>();
    for (const candidate of candidates.filter(isOpen)) {
      const anywhere = candidate.open !== undefined || baseline.outside.includes(candidate.id);
      const open = candidate.claims.filter((claim) => !isKilledBy(candidate, claim));
      const planned = witnesses
        .filter(({ reached }) => anywhere || reached.includes(candidate.id))
        .map(({ key, claims }) => [key, open.filter((claim) => claims.includes(claim))] as const)
        .filter(([, claims]) => claims.length > 0);
      if (planned.length === 0) continue;
      const reloads = anywhere || candidate.lingers;
      const trial = { mutant: candidate.id, tests: Object.fromEntries(planned), careful, reloads, limits };
      const { tests } = await this.runOn(candidate, trial, deadline);
      // A test with no ending never got to run, or was left out after a kill, which outweighs it.
      const endings = planned.map(([key]) => tests.find((test) => test.key === key)?.ending ?? 'crashed');
      for (const [index, [, claims]] of planned.entries())
        findings.push(...claims.map((claim) => ({ candidate, claim, ending: endings[index] })));
      const ran = planned.map(([key]) => key).filter((key) => tests.some((test) => test.key === key));
      const series = careful ? passing(baseline).map(({ key }) => key) : ran.length > 0 ? ran : [planned[0][0]];
      if (endings.some((ending) => ending !== 'passed')) suspects.set(series.join('\n'), series);
    }
    for (const series of suspects.values()) {
      const trial = { mutant: CANARY, tests: Object.fromEntries(series.map((key) => [key, ['']])), careful, limits };
      const { tests } = await this.session.run(trial, deadline);
      if (!series.every((key) => tests.some((test) => test.key === key && test.ending === 'passed'))) return undefined;
    }
    return findings;
  }

  private async runOn(candidate: Candidate, trial: Trial, deadline: number): Promise<TrialResult> {
    if (!candidate.open) return this.session.run(trial, deadline);
    const session = await candidate.open(this.file);
    return session.run(trial, deadline).finally(() => session.close());
  }
}

function passing({ tests }: TrialResult): TestEnding[] {
  return tests.filter(({ ending, claims }) => ending === 'passed' && claims.length > 0);
}
