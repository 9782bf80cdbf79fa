import { useMemo, useState } from 'preact/hooks';
import {
  isAnnex,
  isWorld,
  options,
  type Prompt,
  type Refusal,
  type Value,
  type View,
} from '../../../../engine/core.ts';
import { isPlace } from '../map/geometry.ts';
import type { Picking } from '../map/Targets.tsx';
import { asksForPlace, draftOf, type Choices, type Draft } from './draft.ts';
import { DEPLOY, MOVE, suggestionsFor } from './suggestions.ts';

/** The action that the reader is putting together, which the form and the map share. */
export interface Composer {
  prompt: Prompt | null;
  draft: Draft | null;
  /** Whether that form opened by itself. */
  unasked: boolean;
  picking: Picking | null;
  /** Why the place last clicked may not be chosen. */
  objection?: Refusal;
  /** The pieces where a click on the reader's own stack starts a move. */
  starts: readonly string[];
  /** Starts a move from a piece, or drops the one that starts there. */
  start(from: string): void;
  open(type: string | null, choices?: Choices): void;
  clear(): void;
  choose(field: string, value: Value): void;
  aim(field: string): void;
}

interface Work {
  key: string;
  /** Undefined until the reader opens or closes a form. */
  type?: string | null;
  choices: Choices;
  aimed?: string;
  objection?: Refusal;
}

function isDestination(id: unknown): id is string {
  return isPlace(id) || isWorld(String(id)) || isAnnex(String(id));
}

/** A prompt with nothing to fill in and nothing to confirm is sent by its button. */
export function isInstant(view: View, prompt: Prompt): boolean {
  const { rows, complete } = draftOf(view, prompt);
  return complete && rows.length === 0;
}

/** The one form that the moment calls for opens by itself, unless it would take over the map. */
function obviousForm(view: View): Prompt | undefined {
  const replies = view.prompts.filter(({ timing, barred }) => timing === 'question' && !barred);
  const [only, another] = replies.filter((prompt) => !isInstant(view, prompt));
  if (!only || another) return undefined;
  if (only.type === DEPLOY) return only;
  const open = draftOf(view, only).rows.find(({ value }) => value === undefined);
  return open && asksForPlace(open.field) && replies.length > 1 ? undefined : only;
}

function movableStacks(view: View): string[] {
  const move = view.prompts.find(({ type, barred }) => type === MOVE && !barred);
  const first = move && options(view, move, {});
  return first?.ok && first.field ? first.field.legal.map(String) : [];
}

/** `moment` changes whenever work in hand should be dropped. */
export function useComposer(view: View, moment: string): Composer {
  const [stored, store] = useState<Work>({ key: moment, choices: {} });
  const work = useMemo(() => (stored.key === moment ? stored : { key: moment, choices: {} }), [stored, moment]);
  const obvious = useMemo(() => obviousForm(view), [view]);
  const movable = useMemo(() => movableStacks(view), [view]);
  const { prompt, draft } = useMemo(() => {
    const found = work.type === undefined ? obvious : view.prompts.find(({ type }) => type === work.type);
    return {
      prompt: found ?? null,
      draft: found ? draftOf(view, found, work.choices, suggestionsFor(view, found)) : null,
    };
  }, [view, work]);

  const choose = (field: string, value: Value): void =>
    store({ key: moment, type: work.type, choices: { ...work.choices, [field]: value } });

  const places = draft?.rows.filter(({ field }) => asksForPlace(field)) ?? [];
  const target = places.find(({ field }) => field.name === work.aimed)?.field ?? places.at(-1)?.field;
  const picking: Picking | null = target
    ? {
        field: target.name,
        label: target.label,
        legal: target.legal.filter(isDestination),
        barred: target.barred.map(({ value }) => value).filter(isDestination),
        chosen: places.map(({ value }) => value).filter(isDestination),
        pick(place) {
          const objection = target.barred.find(({ value }) => value === place)?.refusal;
          if (objection) store({ ...work, objection });
          else choose(target.name, place);
        },
      }
    : null;

  const moving = prompt?.type === MOVE;
  const open = (type: string | null, choices: Choices = {}): void => store({ key: moment, type, choices });

  return {
    prompt,
    draft,
    picking,
    // A click on a lit place belongs to the form, whoever stands there.
    starts: !picking ? movable : moving ? movable.filter((at) => !picking.legal.includes(at)) : [],
    start: (from) => (moving && draft?.answers.from === from ? open(null) : open(MOVE, { from })),
    unasked: work.type === undefined,
    objection: work.objection,
    open,
    clear: () => store({ key: moment, choices: {} }),
    choose,
    aim: (aimed) => store({ ...work, aimed }),
  };
}
