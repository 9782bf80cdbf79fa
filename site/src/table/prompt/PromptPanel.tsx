import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { engine, type Prompt, type Refusal } from '../../../../engine/core.ts';
import { ClaimLink, HintLine, Reason } from '../claims.tsx';
import { factionStyle } from '../colours.ts';
import { namesOf } from '../words.ts';
import { ActionForm } from './ActionForm.tsx';
import { Nexus } from './alliances.tsx';
import { draftOf } from './draft.ts';
import { buttonHints } from './explain.ts';
import type { Acting } from './form.tsx';
import { Hand } from './Hand.tsx';
import { KaramaWindow } from './KaramaWindow.tsx';
import { PASS, passWords } from './passing.ts';
import { Tanks } from './revival.tsx';
import { obstacleTo } from './survey.ts';
import { isInstant } from './useComposer.ts';

/** What a decision turns on, shown above its actions, by the kind of question. */
const BRIEFINGS: Readonly<Record<string, ((props: Acting) => JSX.Element | null) | undefined>> = {
  attempt: KaramaWindow,
  nexus: Nexus,
  revival: Tanks,
};

function ActionButton({ view, composer, send, prompt }: Acting & { prompt: Prompt }): JSX.Element {
  const { type, label, id } = prompt;
  const shared = { type: 'button', 'data-action': type, 'data-seat': view.seat } as const;
  const open = composer.prompt?.type === type;
  if (!open && isInstant(view, prompt)) {
    return (
      <button {...shared} onClick={() => send({ type, prompt: id })}>
        {type === PASS ? passWords(view) : label}
      </button>
    );
  }
  return (
    <button {...shared} aria-expanded={open} onClick={() => composer.open(open ? null : type)}>
      {label}…
    </button>
  );
}

/** An action that asks nothing has no form to say what it does. */
function ButtonHint({ view, prompt }: Pick<Acting, 'view'> & { prompt: Prompt }): JSX.Element | null {
  if (prompt.type === PASS || !isInstant(view, prompt)) return null;
  const hints = buttonHints({ sight: engine.sightOf(view), prompt });
  return (
    <p class="dt-hint" data-does={prompt.type}>
      <b>{prompt.label}.</b> {hints.map((hint) => [<HintLine hint={hint} />, ' '])}
      {draftOf(view, prompt).summary}
    </p>
  );
}

function Unavailable({ prompt, obstacle }: { prompt: Prompt; obstacle?: Refusal }): JSX.Element | null {
  if (!obstacle) return null;
  return (
    <p class="dt-hint" data-barred-action={prompt.type}>
      <b>{prompt.label}</b> is unavailable. <Reason refusal={obstacle} />
    </p>
  );
}

/** A row of actions, the form of whichever is open, and the reasons against those that cannot be used. */
function Actions({ prompts, shortcuts, ...acting }: Acting & HostControls & { prompts: Prompt[] }): JSX.Element {
  const { prompt, draft } = acting.composer;
  const usable = prompts
    .filter((one) => !obstacleTo(acting.view, one))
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
      {usable.map((one) => (
        <ButtonHint key={one.type} view={acting.view} prompt={one} />
      ))}
      {prompts.map((one) => (
        <Unavailable key={one.type} prompt={one} obstacle={obstacleTo(acting.view, one)} />
      ))}
    </>
  );
}

/** Folded away under a line that names them, except while one of their forms is open. */
function AnyTime({ prompts, ...acting }: Acting & { prompts: Prompt[] }): JSX.Element {
  const { view, composer } = acting;
  const usable = prompts.filter((prompt) => !obstacleTo(view, prompt));
  const fold = useRef<HTMLDetailsElement>(null);
  const opened = prompts.find((prompt) => prompt === composer.prompt)?.type;
  useLayoutEffect(() => {
    if (fold.current) fold.current.open = opened !== undefined;
  }, [opened]);
  return (
    <details class="dt-any-time" ref={fold} data-asks={view.seat}>
      <summary>At any time: {usable.map(({ label }) => label).join(' · ') || 'nothing just now'}</summary>
      <Actions {...acting} prompts={prompts} />
    </details>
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
  /** Changes with what is being asked. */
  moment: string;
  refusal?: Refusal;
}

export function PromptPanel({ moment, refusal, seating, shortcuts, ...acting }: PromptPanelProps): JSX.Element {
  const { view, rules } = acting;
  const Briefing = BRIEFINGS[view.question?.kind ?? ''];
  const anyTime = view.prompts.filter(({ timing }) => timing === 'any-time');
  const now = view.prompts.filter(({ timing }) => timing !== 'any-time');
  return (
    <div
      class="dt-prompt"
      data-acting={view.seat}
      data-asks={moment}
      style={view.seat && view.question ? factionStyle(view.seat) : undefined}
    >
      <Heading view={view} rules={rules} />
      {seating}
      {Briefing && <Briefing {...acting} />}
      <Actions {...acting} prompts={now} shortcuts={shortcuts} />
      {refusal && (
        <p class="dt-refusal" role="alert" data-refusal={refusal.claim}>
          <Reason refusal={refusal} />
        </p>
      )}
      {view.seat && view.own && view.question && <Hand {...acting} seat={view.seat} own={view.own} />}
      {anyTime.length > 0 && <AnyTime key={view.seat} {...acting} prompts={anyTime} />}
    </div>
  );
}
