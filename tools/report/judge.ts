import type { Mode } from '../../engine/staging/index.ts';
import { documentation } from '../review/judge.ts';
import { counted } from '../terminal.ts';
import type { Trial } from './evidence.ts';
import type { AnchorReport, Claim, ClaimReport, Judgement, Outcome, Proof, Review } from './types.ts';
import type { Facet, Lens, Status } from './vocabulary.ts';

/** A claim, and everything that bears on it. */
export interface ClaimEvidence {
  claim: Claim;
  supersededBy: string | null;
  anchors: AnchorReport[];
  trials: Trial[];
  proof: Proof | null;
  review: Review | null;
  /** It rests on a source that the project lists. */
  sourced: boolean;
  /** The project's engine is not the bundled one. */
  isForeign: boolean;
}

const WORST_FIRST: readonly Outcome[] = ['failed', 'stale', 'not-run', 'open', 'passed'];
const GAMES: Record<Mode, string> = { basic: 'the Basic game', advanced: 'the Advanced game' };

export function worstOutcome(items: readonly { outcome: Outcome }[]): Outcome {
  return WORST_FIRST.find((outcome) => items.some((item) => item.outcome === outcome)) ?? 'not-run';
}

/** A run in the other game can fail a claim that is limited to one, but cannot show it. */
export function canShow({ mode }: Claim, { run }: Trial): boolean {
  return mode === null || run === undefined || run.mode === mode;
}

function shortfall(trials: readonly Trial[], outcome: Exclude<Outcome, 'passed'>): string | undefined {
  const [first, ...others] = trials.filter((trial) => trial.outcome === outcome);
  const words = {
    failed: 'Fails',
    open: 'Fails as an open finding states',
    stale: 'Changed since it was run',
    'not-run': 'Not run',
  };
  return first && `${words[outcome]}: ${first.name}${others.length > 0 ? ` and ${others.length} more` : ''}.`;
}

function excuse({ claim, supersededBy }: ClaimEvidence): { status: Status; reason: string } | undefined {
  if (supersededBy) return { status: 'superseded', reason: `Replaced by ${supersededBy}.` };
  return claim.exempt ? { status: 'exempt', reason: claim.exempt } : undefined;
}

function statusOf(evidence: ClaimEvidence): { status: Status; reason: string } {
  const { claim, anchors, trials, proof } = evidence;
  const [failed, stale, notRun] = (['failed', 'stale', 'not-run'] as const).map((each) => shortfall(trials, each));
  if (failed) return { status: 'failing', reason: failed };
  const excused = excuse(evidence);
  if (excused) return excused;
  const open = shortfall(trials, 'open');
  if (open) return { status: 'open', reason: open };
  if (anchors.length === 0) return { status: 'stated', reason: 'No code claims it.' };
  if (stale) return { status: 'stale', reason: stale };
  if (notRun) return { status: 'anchored', reason: notRun };
  if (!trials.some((trial) => canShow(claim, trial))) {
    return { status: 'anchored', reason: `No test shows it${claim.mode ? ` in ${GAMES[claim.mode]}` : ''}.` };
  }
  const entered = anchors.find(({ executed }) => executed);
  if (entered) {
    const reason = `Its tests pass, and ran ${entered.symbol}. ${proof?.reason ?? 'Its proof has not been run.'}`;
    return { status: proof?.holds ? 'proven' : 'executed', reason };
  }
  return { status: 'tested', reason: 'Its tests pass, but none was seen to run its code.' };
}

function implementation({ anchors, trials }: ClaimEvidence): Judgement {
  const open = shortfall(trials, 'open');
  if (open) return { verdict: 'open', reason: open };
  if (anchors.length === 0) return { verdict: 'missing', reason: 'No code claims it.' };
  const runnable = anchors.filter(({ executable }) => executable);
  const unrun = runnable.filter(({ executed }) => !executed).map(({ symbol }) => symbol);
  if (runnable.length === 0 && anchors.some(({ opaque }) => opaque))
    return { verdict: 'partial', reason: 'Its code is in a language in which no test can be seen to run it.' };
  if (runnable.length === 0)
    return { verdict: 'partial', reason: 'Only data is anchored, and not the code that reads it.' };
  if (unrun.length === 0) return { verdict: 'passed', reason: `Its tests ran ${counted(runnable.length, 'anchor')}.` };
  const stale = shortfall(trials, 'stale');
  if (stale) return { verdict: 'stale', reason: stale };
  return { verdict: 'partial', reason: `No passing test ran ${unrun.join(', ')}.` };
}

/** An ordinary test that names no game counts for its claim's, which is Basic unless the claim says otherwise. */
function isIn(mode: Mode, claim: Claim, { run, test }: Trial): boolean {
  const named = run ? [run.mode] : (test?.facets ?? []).filter((facet) => facet in GAMES);
  return named.length > 0 ? named.includes(mode) : mode === (claim.mode ?? 'basic');
}

function isOutsideTheRules({ claim, anchors }: ClaimEvidence): boolean {
  return (
    claim.basis === 'engineering' && anchors.length > 0 && anchors.every(({ file }) => /^(site|tools)\//.test(file))
  );
}

function verification(evidence: ClaimEvidence, mode: Mode): Judgement {
  const { claim, proof } = evidence;
  const trials = evidence.trials.filter((trial) => isIn(mode, claim, trial));
  const failed = shortfall(trials, 'failed');
  if (failed) return { verdict: 'failed', reason: failed };
  const open = shortfall(trials, 'open');
  if (open) return { verdict: 'open', reason: open };
  if (claim.mode && claim.mode !== mode)
    return { verdict: 'not-applicable', reason: `It holds only in ${GAMES[claim.mode]}.` };
  if (trials.length === 0 && mode === 'advanced' && isOutsideTheRules(evidence))
    return { verdict: 'not-applicable', reason: 'Its code is outside the engine, and is the same in both games.' };
  if (trials.length === 0 && mode === 'advanced' && evidence.isForeign && !claim.mode)
    return { verdict: 'not-applicable', reason: 'Neither the claim nor a test names an Advanced game.' };
  if (trials.length === 0) return { verdict: 'missing', reason: `No test shows it in ${GAMES[mode]}.` };
  const stale = shortfall(trials, 'stale');
  if (stale) return { verdict: 'stale', reason: stale };
  const passed = trials.filter(({ outcome }) => outcome === 'passed').length;
  const notRun = shortfall(trials, 'not-run');
  if (notRun) return { verdict: passed > 0 ? 'partial' : 'not-run', reason: notRun };
  return { verdict: 'passed', reason: `${counted(passed, 'test')} passed.${proof ? ` ${proof.reason}` : ''}` };
}

/** The worst of one lens's judgements. A bot's "fallback" is worse than its "strategy". */
export function combineLens(judgements: readonly Judgement[]): Judgement {
  const all = (verdict: Judgement['verdict']): Judgement[] => judgements.filter((each) => each.verdict === verdict);
  const [bad] = [...all('failed'), ...all('stale')];
  if (bad) return bad;
  const [passed, notRun] = [all('passed'), all('not-run')];
  if (passed.length > 0 && notRun.length > 0) {
    return { verdict: 'partial', reason: `Passed on ${counted(passed.length, 'run')}; not run on ${notRun.length}.` };
  }
  const fallback = passed.find(({ reason }) => reason.startsWith('fallback'));
  return (
    fallback ??
    passed[0] ??
    notRun[0] ??
    judgements[0] ?? { verdict: 'missing', reason: 'It has no fixture to look at.' }
  );
}

/** What an ordinary test says of a facet, if it names that facet. */
function testedAs(id: Facet, { name, outcome, test }: Trial): Judgement | undefined {
  return test?.facets?.includes(id) ? { verdict: outcome, reason: test.message ?? `Shown by ${name}.` } : undefined;
}

function lens({ claim, trials, isForeign }: ClaimEvidence, id: Lens | 'controls'): Judgement {
  const named = trials.flatMap((trial) => {
    const { name, run } = trial;
    const judgement = run ? (id === 'controls' ? run.controls : run.lenses[id]) : testedAs(id, trial);
    return judgement?.verdict === 'failed'
      ? { ...judgement, reason: `${name}: ${judgement.reason}` }
      : (judgement ?? []);
  });
  if (named.length === 0 && isForeign)
    return { verdict: 'not-applicable', reason: "It is judged on the bundled engine, which is not this project's." };
  if (named.length === 0 && trials.length > 0 && claim.basis === 'engineering')
    return {
      verdict: 'not-applicable',
      reason: 'It is about the software, and has no position for this facet to judge.',
    };
  return combineLens(named);
}

function controls(evidence: ClaimEvidence): Judgement {
  const worst = lens(evidence, 'controls');
  const entered = evidence.trials.filter(({ run }) => run?.controls?.verdict === 'passed').length;
  return worst.verdict === 'passed' && entered > 0
    ? { ...worst, reason: `${counted(entered, 'run')} entered at the table.` }
    : worst;
}

export function judge(evidence: ClaimEvidence): Pick<ClaimReport, 'status' | 'reason' | 'facets'> {
  const facets: Record<Facet, Judgement> = {
    implementation: implementation(evidence),
    basic: verification(evidence, 'basic'),
    advanced: verification(evidence, 'advanced'),
    controls: controls(evidence),
    ai: lens(evidence, 'ai'),
    privacy: lens(evidence, 'privacy'),
    recovery: lens(evidence, 'recovery'),
    documentation: documentation(evidence.review, evidence.sourced),
  };
  const excused = excuse(evidence);
  for (const judgement of excused ? Object.values(facets) : []) {
    // A superseded claim counts in no total, but a failure of its tests still shows.
    if (evidence.supersededBy ? judgement.verdict !== 'failed' : judgement.verdict === 'missing')
      Object.assign(judgement, { verdict: 'not-applicable', reason: excused?.reason });
  }
  return { ...statusOf(evidence), facets };
}
