import type { JSX } from 'preact';
import type { Fate, MutantReport, Proof } from '../../../tools/index.ts';
import { codeHref } from '../lib/links.ts';
import { Mark } from './Mark.tsx';

const MOST_SHOWN = 8;

const FATES: Record<Fate, string> = {
  killed: 'A breaking patch, which its tests notice',
  survived: 'No test notices this change',
  unreached: 'No test reaches this code',
  crashed: 'A breaking patch that only crashes',
  blocked: 'A breaking patch that only blocks a step',
  borrowed: 'Only the tests of another claim notice this change',
};

function Diff({ mutant: { file, line, before, after, fate } }: { mutant: MutantReport }): JSX.Element {
  return (
    <li>
      <p class="result aside-text">
        <span>{FATES[fate]}</span>
        <a href={codeHref(file, line)}>
          {file}:{line}
        </a>
      </p>
      <pre class="mutant">
        {before.map((text) => (
          <del>{text}</del>
        ))}
        {after.map((text) => (
          <ins>{text}</ins>
        ))}
      </pre>
    </li>
  );
}

function leftOut({ crashed, blocked = 0, borrowed = 0 }: Proof): string {
  const counts = [
    crashed > 0 && `${crashed} for crashing`,
    blocked > 0 && `${blocked} for only blocking a step`,
    borrowed > 0 && `${borrowed} that only another claim's tests notice`,
  ].filter(Boolean);
  return counts.length > 0 ? ` Left out: ${counts.join(', ')}.` : '';
}

/** How many changes to a claim's code were noticed, and the ones that were not. */
export function ProofResult({ id, proof }: { id: string; proof: Proof | null }): JSX.Element {
  const changes = proof && proof.runs > 0 ? [...proof.patches, ...proof.survivors] : [];
  return (
    <div class="proof">
      <p class="eyebrow">Proof</p>
      <p>
        {proof ? (
          <>
            <Mark of={proof.holds ? 'passed' : 'partial'} label={proof.holds ? 'Holds' : 'Falls short'} />.{' '}
            {proof.reason}
            {proof.patches.length === 0 && leftOut(proof)}
          </>
        ) : (
          <Mark of="not-run" />
        )}
      </p>
      {changes.length > 0 && (
        <ul class="results">
          {changes.slice(0, MOST_SHOWN).map((mutant) => (
            <Diff mutant={mutant} />
          ))}
        </ul>
      )}
      {changes.length > MOST_SHOWN && (
        <p class="aside-text">
          And {changes.length - MOST_SHOWN} more: <code>npx dune-audit prove --claim {id}</code> lists them all.
        </p>
      )}
    </div>
  );
}
