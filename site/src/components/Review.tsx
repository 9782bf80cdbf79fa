import type { JSX } from 'preact';
import type { ClaimChange, Review } from '../../../tools/index.ts';
import { Mark } from './Mark.tsx';

const TAGS = { '+': 'ins', '-': 'del', ' ': 'span' } as const;

function Change({ change: { summary, file, lines } }: { change: ClaimChange }): JSX.Element {
  return (
    <li>
      <p class="result aside-text">
        <span>{file === null ? 'Its text has changed' : summary}</span>
        {file !== null && <span>{file}</span>}
      </p>
      <pre class="mutant">
        {lines.map(({ sign, text }) => {
          const Line = TAGS[sign];
          return <Line>{text}</Line>;
        })}
      </pre>
    </li>
  );
}

/** A claim's last review, and what has changed since. */
export function ReviewResult({ id, review }: { id: string; review: Review | null }): JSX.Element {
  const changes = review?.changes ?? [];
  return (
    <div class="review">
      <p class="eyebrow">Review</p>
      {review ? (
        <p>
          {changes.length > 0 && (
            <>
              <Mark of="needs-review" />.{' '}
            </>
          )}
          Last reviewed on {review.date}
          {review.byModel && ' by a language model, so the review is model-labelled'}: <q>{review.reason}</q>
        </p>
      ) : (
        <p>
          <Mark of="not-reviewed" label="Never reviewed" />
        </p>
      )}
      {changes.length > 0 && (
        <ul class="results">
          {changes.map((change) => (
            <Change change={change} />
          ))}
        </ul>
      )}
      {(!review || changes.length > 0) && (
        <p class="aside-text">
          To review it: <code>npx dune-audit review {id}</code>
        </p>
      )}
    </div>
  );
}
