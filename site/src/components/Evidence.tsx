import type { JSX } from 'preact';
import type { Facet, Lens, RunReport, TestReport } from '../../../tools/index.ts';
import type { Evidence, ShownAnchor, ShownFixture } from '../lib/evidence.ts';
import { FOREIGN } from '../lib/foreign.ts';
import { codeHref, positionHref } from '../lib/links.ts';
import { capitalised } from '../lib/words.ts';
import { Snippet } from './Code.tsx';
import { Mark, nameOf } from './Mark.tsx';
import { ProofResult } from './Proof.tsx';
import { ReviewResult } from './Review.tsx';

function runName({ mode, branch }: RunReport): string {
  return capitalised(mode) + (branch === null ? '' : `, ${branch}`);
}

function AnchorResult({ anchor }: { anchor: ShownAnchor }): JSX.Element {
  return (
    <li>
      <p class="result">
        <a href={codeHref(anchor.file, anchor.line)}>
          <code>{anchor.symbol}</code>
        </a>
        <span class="aside-text">
          {anchor.file}:{anchor.line}
        </span>
        <span class="aside-text">
          {anchor.executable ? (
            <Mark of={anchor.executed ? 'passed' : 'not-run'} label={anchor.executed ? 'Executed' : 'Not executed'} />
          ) : (
            'A table of figures'
          )}
        </span>
      </p>
      <Snippet lines={anchor.lines} />
    </li>
  );
}

/** The runs all fail in one way. */
function Failure({ fixture, runs }: { fixture: ShownFixture; runs: RunReport[] }): JSX.Element | null {
  const [run] = runs;
  if (!run.failure) return null;
  const { message, step, line, checks } = run.failure;
  return (
    <div class="failure" data-outcome={run.outcome}>
      <p>
        <strong>
          {runs.map(runName).join(' and ')}, {step === null ? 'in the position' : `step ${step}`}:
        </strong>{' '}
        {message}
      </p>
      {checks.length > 0 && (
        <table>
          <thead>
            <tr>
              <th>Check</th>
              <th>Expected</th>
              <th>Actual</th>
            </tr>
          </thead>
          <tbody>
            {checks.map(({ label, expected, actual }) => (
              <tr>
                <td>{label}</td>
                <td>{expected}</td>
                <td>{actual}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <p class="aside-text">
        {fixture.file}:{line}
      </p>
    </div>
  );
}

/** Expected beside actual, once for each way in which the fixture fails. */
export function Failures({ fixture }: { fixture: ShownFixture }): JSX.Element {
  const wayOf = ({ outcome, failure }: RunReport): string => JSON.stringify([outcome, failure]);
  return (
    <>
      {[...new Set(fixture.runs.map(wayOf))].map((way) => (
        <Failure fixture={fixture} runs={fixture.runs.filter((run) => wayOf(run) === way)} />
      ))}
    </>
  );
}

/** A line for each branch, with its result in each mode. */
function Outcomes({ fixture: { id, runs } }: { fixture: ShownFixture }): JSX.Element {
  return (
    <>
      {[...new Set(runs.map(({ branch }) => branch))].map((branch) => (
        <li class="result">
          {runs
            .filter((run) => run.branch === branch)
            .map((run) => (
              <a href={positionHref(id, run)}>
                <Mark of={run.outcome} label={`${capitalised(run.mode)}: ${nameOf(run.outcome).toLowerCase()}`} />
              </a>
            ))}
          {branch !== null && <span class="branch">{capitalised(branch)}</span>}
        </li>
      ))}
    </>
  );
}

/** A facet that judges each run apart from its outcome. */
type RunFacet = Lens | 'controls';

function judgementOf(run: RunReport, facet: RunFacet): RunReport['controls'] {
  return facet === 'controls' ? run.controls : run.lenses[facet];
}

function LensResults({ fixture: { id, runs }, lens }: { fixture: ShownFixture; lens: RunFacet }): JSX.Element {
  return (
    <>
      {runs.map((run) => (
        <li>
          <Mark of={judgementOf(run, lens).verdict} />, <a href={positionHref(id, run)}>{runName(run)}</a>.{' '}
          {capitalised(judgementOf(run, lens).reason)}
        </li>
      ))}
    </>
  );
}

function FixtureResult({ fixture, lens }: { fixture: ShownFixture; lens: RunFacet | null }): JSX.Element {
  return (
    <li>
      <a href={positionHref(fixture.id, fixture.runs[0])}>{fixture.title}</a>
      {fixture.recorded && <span class="aside-text"> Recorded from the engine, so it raises no status.</span>}
      <ul class="aside-text">
        {lens ? <LensResults fixture={fixture} lens={lens} /> : <Outcomes fixture={fixture} />}
      </ul>
      <Failures fixture={fixture} />
    </li>
  );
}

function TestResult({ test }: { test: TestReport }): JSX.Element {
  return (
    <li>
      {test.name}
      <p class="result aside-text">
        <Mark of={test.outcome} />
        <span>
          {test.file}:{test.line}
        </span>
      </p>
      {test.message && <p class={test.outcome === 'failed' ? 'failure' : 'aside-text'}>{test.message}</p>}
    </li>
  );
}

function Part({ title, children }: { title: string; children: JSX.Element[] }): JSX.Element | null {
  if (children.length === 0) return null;
  return (
    <div>
      <p class="eyebrow">{title}</p>
      <ul class="results">{children}</ul>
    </div>
  );
}

function fixturesFor(fixtures: ShownFixture[], facet: Facet | null): ShownFixture[] {
  if (facet !== 'basic' && facet !== 'advanced') return fixtures;
  return fixtures
    .map((fixture) => ({ ...fixture, runs: fixture.runs.filter(({ mode }) => mode === facet) }))
    .filter(({ runs }) => runs.length > 0);
}

/** All of a claim's evidence, or the part that bears on one facet. */
export function EvidenceList({ evidence, facet = null }: { evidence: Evidence; facet?: Facet | null }): JSX.Element {
  const lens = facet === 'controls' || facet === 'ai' || facet === 'privacy' || facet === 'recovery' ? facet : null;
  const anchors = facet === null || facet === 'implementation' || facet === 'documentation' ? evidence.anchors : [];
  const verifies = facet === null || facet === 'basic' || facet === 'advanced';
  const code = (
    <Part title="Code">
      {anchors.map((anchor) => (
        <AnchorResult anchor={anchor} />
      ))}
    </Part>
  );
  const review = <ReviewResult id={evidence.id} review={evidence.review} />;
  if (facet === 'documentation') {
    return (
      <div class="evidence">
        {review}
        {code}
      </div>
    );
  }
  return (
    <div class="evidence">
      {facet === 'implementation' && code}
      <Part
        title={
          FOREIGN ? 'Reference positions, played on the bundled engine: they raise no status' : 'Positions to play'
        }
      >
        {fixturesFor(evidence.fixtures, facet).map((fixture) => (
          <FixtureResult fixture={fixture} lens={lens} />
        ))}
      </Part>
      <Part title="Tests">
        {evidence.tests
          .filter(({ facets }) => !lens || facets?.includes(lens))
          .map((test) => (
            <TestResult test={test} />
          ))}
      </Part>
      {facet === null && code}
      {verifies && evidence.anchors.length > 0 && <ProofResult id={evidence.id} proof={evidence.proof} />}
      {facet === null && evidence.review && review}
    </div>
  );
}
