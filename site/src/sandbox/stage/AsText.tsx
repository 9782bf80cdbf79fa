import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Position } from '../../../../engine/staging/index.ts';
import { readPosition } from '../../../../tools/catalog/names/read.ts';
import type { Problem } from '../../../../tools/report/types.ts';
import { href } from '../../lib/links.ts';
import { messageOf } from '../draft.ts';
import { withPlainPlaces } from '../edits.ts';
import { positionText } from '../record.ts';
import { Fold } from './Extras.tsx';
import type { Editor } from './fields.tsx';

function positionIn(text: string): Position {
  const problems: Problem[] = [];
  const position = readPosition('the position', text, problems);
  if (position) return withPlainPlaces(position);
  const [{ line, message, suggestion }] = problems;
  throw new Error(`Line ${line}: ${message} ${suggestion}`);
}

/** The position as a fixture writes it, for the rare keys that have no control. */
export function AsText({ position, change }: Pick<Editor, 'position' | 'change'>): JSX.Element {
  const [typed, setTyped] = useState<{ over: Position; text: string; problem?: string } | null>(null);
  const edit = typed?.over === position ? typed : null;
  const text = edit?.text ?? positionText(position);
  const apply = (): void => {
    try {
      change(positionIn(text));
    } catch (error) {
      setTyped({ over: position, text, problem: messageOf(error) });
    }
  };
  return (
    <Fold control="as-text" title="As text">
      <p class="dt-hint">
        Any key of <a href={href('/docs/writing-a-fixture/#the-position')}>a fixture's position</a> can be written here.
      </p>
      <textarea
        rows={12}
        spellcheck={false}
        aria-label="The position, in YAML"
        data-control="text"
        value={text}
        onInput={({ currentTarget }) => setTyped({ over: position, text: currentTarget.value })}
      />
      {edit?.problem && (
        <p class="dt-refusal" role="alert">
          {edit.problem}
        </p>
      )}
      <div class="dt-row">
        <button type="button" data-control="apply-text" onClick={apply}>
          Apply
        </button>
      </div>
    </Fold>
  );
}
