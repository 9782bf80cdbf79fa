// The forms that packs describe. What is legal is still asked of the engine.
import type { JSX } from 'preact';
import {
  engine,
  options,
  section,
  type ActionPresentation,
  type Answers,
  type Prompt,
  type Section,
  type View,
} from '../../../../engine/core.ts';
import { HintLine, Reason } from '../claims.tsx';
import { actionShown, markersOf, secretsOf } from '../presentation.ts';
import { MarkerToken } from '../tokens.tsx';
import { Chips, Control, WhyNot } from './controls.tsx';
import { draftOf, type Choices as Chosen } from './draft.ts';
import { fieldHint, optionHints } from './explain.ts';
import type { Form, FormProps } from './form.tsx';
import { FieldHint, OptionHints } from './hints.tsx';

/** What a whole answer does beyond its marker's effect, which is shown above it. */
function effectOf(view: View, prompt: Prompt, answers: Answers): Section[] {
  const asking = { sight: engine.sightOf(view), prompt };
  return draftOf(view, prompt, answers as Chosen).rows.flatMap(({ field, value }, index) => {
    if (value === undefined || !(field.name in answers)) return [];
    const said = optionHints(asking, field, value);
    if (index === 0) return field.of ? [] : said;
    return said.length > 0 ? said : section('', fieldHint(asking, field));
  });
}

/** One whole answer, sent by one click, or the reason why it cannot be. */
function Choice({ view, prompt, send, answers, label }: FormProps & { answers: Answers; label: string }): JSX.Element {
  const checked = options(view, prompt, answers);
  return (
    <p class="dt-row" data-offer={Object.values(answers).join(' ')}>
      <button
        type="button"
        disabled={!checked.ok}
        onClick={() => send({ type: prompt.type, answers, prompt: prompt.id })}
      >
        {label}
      </button>
      {checked.ok ? (
        <OptionHints sections={effectOf(view, prompt, answers)} linked />
      ) : (
        <span class="dt-hint">
          <Reason refusal={checked.refusal} />
        </span>
      )}
    </p>
  );
}

function Choices(props: FormProps): JSX.Element {
  const { view, scene, rules, prompt, draft } = props;
  const markers = markersOf(scene, secretsOf([view]));
  const offers = actionShown(rules, prompt.type)?.choices?.(engine.sightOf(view), prompt);
  return (
    <>
      {offers?.map(({ marker: id, choices }) => {
        const marker = markers.find((each) => each.id === id);
        return (
          <div key={id} class="dt-offer">
            <p>
              {marker && <MarkerToken marker={marker} />}
              {marker?.sections[0]?.hints.map((hint) => [' ', <HintLine hint={hint} />])}
            </p>
            {choices
              .filter(({ optional, answers }) => !optional || options(view, prompt, answers).ok)
              .map(({ label, answers }) => (
                <Choice key={label} {...props} answers={answers} label={label} />
              ))}
          </div>
        );
      })}
      {draft.rows[0] && <FieldHint field={draft.rows[0].field} />}
    </>
  );
}

/** The notes, and then the first field with every reason against a value spelt out. */
function Noted({ view, rules, prompt, draft: { rows }, choose }: FormProps): JSX.Element {
  const notes = actionShown(rules, prompt.type)?.notes?.(engine.sightOf(view), prompt);
  const [first, ...rest] = rows;
  return (
    <>
      <div class="dt-offer">
        {notes?.map((hint) => (
          <p key={String(hint)}>
            <HintLine hint={hint} />
          </p>
        ))}
      </div>
      {first && <Chips {...first} field={{ ...first.field, barred: [] }} rules={rules} choose={choose} />}
      {first && <WhyNot rules={rules} field={first.field} />}
      {rest.map((row) => (
        <Control key={row.field.name} {...row} rules={rules} choose={choose} />
      ))}
    </>
  );
}

export function declaredForm({ choices, notes, decline }: ActionPresentation = {}): Form {
  return { Offers: choices && Choices, Fields: notes && Noted, decline };
}
