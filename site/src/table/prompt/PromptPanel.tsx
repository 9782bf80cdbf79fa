import type { ComponentChildren, JSX } from 'preact';
import type { Action, Prompt, Refusal, Rules, View } from '../../../../engine/core.ts';
import { ClaimLink, Reason } from '../claims.tsx';
import { liveryStyle } from '../factions.ts';
import { namesOf } from '../words.ts';
import { draftOf, type Draft } from './draft.ts';
import { OtherFields } from './form.tsx';
import { FORMS } from './forms.ts';
import { isInstant, type Composer } from './useComposer.ts';

const PASS = 'pass';

interface Acting {
  view: View;
  rules: Rules;
  composer: Composer;
  send(action: Action): void;
}

interface ActionFormProps extends Acting {
  prompt: Prompt;
  draft: Draft;
  children: ComponentChildren;
}

function ActionForm({ view, rules, composer, send, prompt, draft, children }: ActionFormProps): JSX.Element {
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
  const { Offers, Fields = OtherFields, submit: wording } = FORMS[prompt.type] ?? {};
  if (Offers)
    return (
      <div class="dt-form" role="group" data-form={prompt.type} data-seat={view.seat} aria-label={prompt.label}>
        <Offers {...props} />
        <div class="dt-row dt-actions">{children}</div>
      </div>
    );
  return (
    <form class="dt-form" data-form={prompt.type} data-seat={view.seat} aria-label={prompt.label} onSubmit={submit}>
      <Fields {...props} />
      {problem && (
        <p class="dt-refusal" role="alert" data-refusal={problem.claim}>
          <Reason refusal={problem} />
        </p>
      )}
      {draft.summary && <p class="dt-summary">{draft.summary}</p>}
      <div class="dt-row dt-actions">
        {' '}
        <button type="submit" class="dt-primary" data-send={prompt.type} disabled={!draft.complete}>
          {wording?.(props) ?? prompt.label}
        </button>
        {children}
        {prompt.claim !== view.question?.claim && <ClaimLink id={prompt.claim} />}
      </div>
    </form>
  );
}

function ActionButton({ view, composer, send, prompt }: Acting & { prompt: Prompt }): JSX.Element {
  const { type, label, id } = prompt;
  const shared = { type: 'button', 'data-action': type, 'data-seat': view.seat } as const;
  const decline = type === PASS ? view.prompts.map((other) => FORMS[other.type]?.decline).find(Boolean) : undefined;
  if (isInstant(view, prompt)) {
    return (
      <button {...shared} title={draftOf(view, prompt).summary} onClick={() => send({ type, prompt: id })}>
        {decline ?? label}
      </button>
    );
  }
  const open = composer.prompt?.type === type;
  return (
    <button {...shared} aria-expanded={open} onClick={() => composer.open(open ? null : type)}>
      {label}…
    </button>
  );
}

/** A row of actions, the form of whichever is open, and the reasons against those that are barred. */
function Actions({ prompts, shortcuts, ...acting }: Acting & HostControls & { prompts: Prompt[] }): JSX.Element {
  const { prompt, draft } = acting.composer;
  const usable = prompts
    .filter(({ barred }) => !barred)
    .sort((a, b) => Number(a.type === PASS) - Number(b.type === PASS));
  const open = prompt && draft && usable.includes(prompt);
  // A form that opened by itself needs no button, and the other choices stand beside its own.
  const leads = open && acting.composer.unasked;
  const buttons = (
    <>
      {usable.map((one) => !(leads && one === prompt) && <ActionButton key={one.type} {...acting} prompt={one} />)}
      {shortcuts}
    </>
  );
  return (
    <>
      {!leads && <div class="dt-row dt-actions">{buttons}</div>}
      {open && (
        <ActionForm key={prompt.type} {...acting} prompt={prompt} draft={draft}>
          {leads && buttons}
        </ActionForm>
      )}
      {prompts.map(
        ({ type, label, barred }) =>
          barred && (
            <p key={type} class="dt-hint" data-barred-action={type}>
              <s>{label}</s> <Reason refusal={barred} />
            </p>
          ),
      )}
    </>
  );
}

function Heading({ view: { question, table }, rules }: Pick<Acting, 'view' | 'rules'>): JSX.Element {
  const winners = table.outcome?.winners;
  return (
    <p class="dt-question" tabIndex={-1} data-question={question?.kind} data-outcome={winners?.join(' ')}>
      {winners ? `Victory for ${namesOf(rules, winners)}.` : (question?.title ?? 'The position as staged.')}{' '}
      <ClaimLink id={table.outcome?.claim ?? question?.claim ?? null} />
    </p>
  );
}

/** Controls that belong to whoever hosts the game. */
export interface HostControls {
  /** Shown under the question. */
  seating?: ComponentChildren;
  /** Buttons shown beside the seat's own. */
  shortcuts?: ComponentChildren;
}

interface PromptPanelProps extends Acting, HostControls {
  refusal?: Refusal;
}

export function PromptPanel({ refusal, seating, shortcuts, ...acting }: PromptPanelProps): JSX.Element {
  const { view, rules } = acting;
  const anyTime = view.prompts.filter(({ timing }) => timing === 'any-time');
  const now = view.prompts.filter(({ timing }) => timing !== 'any-time');
  return (
    <div
      class="dt-prompt"
      data-acting={view.seat}
      style={view.seat && view.question ? liveryStyle(view.seat) : undefined}
    >
      <Heading view={view} rules={rules} />
      {seating}
      <Actions {...acting} prompts={now} shortcuts={shortcuts} />
      {refusal && (
        <p class="dt-refusal" role="alert" data-refusal={refusal.claim}>
          <Reason refusal={refusal} />
        </p>
      )}
      {anyTime.length > 0 && view.seat && (
        <details class="dt-any-time">
          <summary>
            {rules.name(view.seat)}, at any time ({anyTime.length})
          </summary>
          <Actions {...acting} prompts={anyTime} />
        </details>
      )}
    </div>
  );
}
