import type { ComponentChildren, JSX } from 'preact';
import { engine, type Prompt } from '../../../../engine/core.ts';
import { ClaimLink, Reason } from '../claims.tsx';
import type { Draft } from './draft.ts';
import { OtherFields, type Acting } from './form.tsx';
import { formFor } from './forms.ts';
import { OpenForm } from './hints.tsx';

interface ActionFormProps extends Acting {
  prompt: Prompt;
  draft: Draft;
  children: ComponentChildren;
}

export function ActionForm({ view, rules, composer, send, prompt, draft, children }: ActionFormProps): JSX.Element {
  const props = {
    view,
    rules,
    scene: { rules, table: view.table },
    prompt,
    draft,
    composer,
    choose: composer.choose,
    send,
  };
  const problem = composer.objection ?? draft.refusal;
  const submit = (event: Event): void => {
    event.preventDefault();
    if (draft.complete) send({ type: prompt.type, answers: draft.answers, prompt: prompt.id });
  };
  const { Offers, Fields = OtherFields, submit: wording, recap } = formFor(view, prompt.type);
  const open = { sight: engine.sightOf(view), prompt, rows: draft.rows };
  if (Offers)
    return (
      <div class="dt-form" role="group" data-form={prompt.type} data-seat={view.seat} aria-label={prompt.label}>
        <OpenForm.Provider value={open}>
          <Offers {...props} />
        </OpenForm.Provider>
        <div class="dt-row dt-actions">{children}</div>
      </div>
    );
  return (
    <form class="dt-form" data-form={prompt.type} data-seat={view.seat} aria-label={prompt.label} onSubmit={submit}>
      <OpenForm.Provider value={open}>
        <Fields {...props} />
      </OpenForm.Provider>
      {draft.summary && <p class="dt-summary">{draft.summary}</p>}
      <div class="dt-submit" data-pinned={recap && true}>
        {problem && (
          <p class="dt-refusal" role="alert" data-refusal={problem.claim}>
            <Reason refusal={problem} />
          </p>
        )}
        {recap && draft.complete && <p data-recap>{recap(props)}</p>}
        <div class="dt-row dt-actions">
          <button type="submit" class="dt-primary" data-send={prompt.type} disabled={!draft.complete}>
            {wording?.(props) ?? prompt.label}
          </button>
          {children}
          {prompt.claim !== view.question?.claim && <ClaimLink id={prompt.claim} />}
        </div>
      </div>
    </form>
  );
}
