import type { JSX } from 'preact';
import * as z from 'zod';
import type { Position } from '../../../../engine/staging/index.ts';
import { readPosition } from '../../../../tools/catalog/names/read.ts';
import type { Problem } from '../../../../tools/report/types.ts';
import { useKept } from '../../lib/kept.ts';
import { href } from '../../lib/links.ts';
import { messageOf } from '../draft.ts';
import { withPlainPlaces } from '../edits.ts';
import { positionText } from '../record.ts';
import type { Editor } from './FieldList.tsx';

/** Text that has not been applied yet, and the position that it was typed over. */
const TYPED = {
  store: 'sessionStorage',
  key: 'dune-audit:sandbox-text',
  schema: z.object({ over: z.string(), text: z.string(), problem: z.string().optional() }).nullable(),
} as const;

function positionIn(text: string): Position {
  const problems: Problem[] = [];
  const position = readPosition('the position', text, problems);
  if (position) return withPlainPlaces(position);
  const [{ line, message, suggestion }] = problems;
  throw new Error(`Line ${line}: ${message} ${suggestion}`);
}

/** The position as a fixture writes it, to copy or to paste over. */
export function AsText({ position, change }: Pick<Editor, 'position' | 'change'>): JSX.Element {
  const [typed, setTyped] = useKept(TYPED, null);
  const over = positionText(position);
  const edit = typed?.over === over ? typed : null;
  const text = edit?.text ?? over;
  const apply = (): void => {
    try {
      change(positionIn(text));
      setTyped(null);
    } catch (error) {
      setTyped({ over, text, problem: messageOf(error) });
    }
  };
  return (
    <details class="sb-fold">
      <summary data-control="as-text">As text</summary>
      <div class="sb-group">
        <p class="dt-hint">
          The same position as <a href={href('/docs/writing-a-fixture/#the-position')}>a fixture writes it</a>, to copy
          or to edit.
        </p>
        <textarea
          rows={12}
          spellcheck={false}
          aria-label="The position, in YAML"
          data-control="text"
          value={text}
          onInput={({ currentTarget }) => setTyped({ over, text: currentTarget.value })}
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
      </div>
    </details>
  );
}
