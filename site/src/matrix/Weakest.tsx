import type { JSX } from 'preact';
import { figure } from '../lib/words.ts';
import type { Row } from './rows.ts';
import { WEAKNESSES } from './weaknesses.ts';

interface Props {
  rows: Row[] | undefined;
  chosen: string;
  onChoose: (weakness: string) => void;
}

/** One button for each kind of weak evidence that some claim has. */
export function Weakest({ rows = [], chosen, onChoose }: Props): JSX.Element {
  const counts = WEAKNESSES.map(({ id, label }) => ({
    id,
    label,
    count: rows.filter(({ weaknesses }) => weaknesses.includes(id)).length,
  })).filter(({ count }) => count > 0);
  return (
    <div class="weakest" role="group" aria-label="The weakest evidence">
      {counts.length > 0 && <span class="eyebrow">Weakest evidence</span>}
      {counts.map(({ id, label, count }) => (
        <button key={id} type="button" class="link" aria-pressed={id === chosen} onClick={() => onChoose(id)}>
          {figure(count)} {label}
        </button>
      ))}
    </div>
  );
}
