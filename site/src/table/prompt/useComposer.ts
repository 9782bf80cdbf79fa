import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import {
  isAnnex,
  isWorld,
  options,
  type Options,
  type Prompt,
  type Refusal,
  type Value,
  type View,
} from '../../../../engine/core.ts';
import { isPlace } from '../map/geometry.ts';
import type { Picking } from '../map/Targets.tsx';
import { asksForPlace, draftOf, type Choices, type Draft } from './draft.ts';
import { DEPLOY, MOVE, suggestionsFor } from './suggestions.ts';
import { obstacleTo } from './survey.ts';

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
  /** Call it as an action is sent. */
  clear(): void;
  choose(field: string, value: Value): void;
  aim(field: string): void;
}

/** What has been put into one prompt's form. It outlasts other seats' actions, and interruptions. */
interface Work {
  key: string;
  /** Whether the reader opened it. */
  opened?: boolean;
  /** Once the seat has sent something, it is kept only for as long as its prompt is, in case of a refusal. */
  sent?: boolean;
  choices: Choices;
  aimed?: string;
  objection?: Refusal;
}

const MOST_KEPT = 8;

function isDestination(id: unknown): id is string {
  return isPlace(id) || isWorld(String(id)) || isAnnex(String(id));
}

const instants = new WeakMap<Prompt, boolean>();

function asksNothing(first: Options): boolean {
  return first.ok && !first.field;
}

/** A prompt with nothing to fill in and nothing to confirm is sent by its button. */
export function isInstant(view: View, prompt: Prompt): boolean {
  const instant = instants.get(prompt) ?? asksNothing(options(view, prompt, {}));
  instants.set(prompt, instant);
  return instant;
}

/** The one form that the moment calls for opens by itself, unless it would take over the map. */
function obviousForm(view: View): Prompt | undefined {
  const replies = view.prompts.filter((prompt) => prompt.timing === 'question' && !obstacleTo(view, prompt));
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

/** `moment` changes with what is being asked: a form that the reader has closed stays shut until it does. */
export function useComposer(view: View, moment: string): Composer {
  const [works, setWorks] = useState<readonly Work[]>([]);
  const [shutAt, shut] = useState<string | null>(null);
  const keyOf = ({ type, id }: Prompt): string => `${view.seat} ${type} ${id}`;
  const promptOf = ({ key }: Work): Prompt | undefined => view.prompts.find((one) => keyOf(one) === key);
  useLayoutEffect(() => {
    const live = works.filter((one) => !one.sent || promptOf(one));
    if (live.length < works.length) setWorks(live);
  }, [view]);

  const obvious = useMemo(() => obviousForm(view), [view]);
  const movable = useMemo(() => movableStacks(view), [view]);
  const opened = works.find((one) => one.opened && promptOf(one));
  const prompt = (opened ? promptOf(opened) : shutAt === moment ? undefined : obvious) ?? null;
  const work = opened ?? (prompt && works.find(({ key }) => key === keyOf(prompt)));
  const draft = useMemo(
    () => prompt && draftOf(view, prompt, work?.choices, suggestionsFor(view, prompt)),
    [view, prompt, work?.choices],
  );

  const store = (next: Work, others = works): void =>
    setWorks([next, ...others.filter(({ key }) => key !== next.key)].slice(0, MOST_KEPT));
  const amend = (change: Partial<Work>): void => {
    if (prompt) store({ key: keyOf(prompt), choices: {}, ...work, sent: false, ...change });
  };
  const choose = (field: string, value: Value): void =>
    amend({ choices: { ...work?.choices, [field]: value }, aimed: undefined, objection: undefined });

  const places = draft?.rows.filter(({ field }) => asksForPlace(field)) ?? [];
  const target = places.find(({ field }) => field.name === work?.aimed)?.field ?? places.at(-1)?.field;
  const picking: Picking | null = target
    ? {
        field: target.name,
        label: target.label,
        legal: target.legal.filter(isDestination),
        barred: target.barred.map(({ value }) => value).filter(isDestination),
        chosen: places.map(({ value }) => value).filter(isDestination),
        pick(place) {
          const objection = target.barred.find(({ value }) => value === place)?.refusal;
          if (objection) amend({ objection });
          else choose(target.name, place);
        },
      }
    : null;

  const moving = prompt?.type === MOVE;
  const open = (type: string | null, choices: Choices = {}): void => {
    const wanted = view.prompts.find((one) => one.type === type);
    const others = works.filter((one) => !(one.opened && promptOf(one)));
    shut(wanted || prompt !== obvious ? null : moment);
    if (wanted) store({ key: keyOf(wanted), opened: true, choices }, others);
    else setWorks(others);
  };

  return {
    prompt,
    draft,
    picking,
    // A click on a lit place belongs to the form, whoever stands there.
    starts: !picking ? movable : moving ? movable.filter((at) => !picking.legal.includes(at)) : [],
    start: (from) => (moving && draft?.answers.from === from ? open(null) : open(MOVE, { from })),
    unasked: !opened && shutAt !== moment,
    objection: work?.objection,
    open,
    clear() {
      shut(null);
      setWorks(works.map((one) => (one.key.startsWith(`${view.seat} `) ? { ...one, sent: true } : one)));
    },
    choose,
    aim: (aimed) => amend({ aimed }),
  };
}
