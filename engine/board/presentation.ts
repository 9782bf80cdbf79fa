// What a pack tells a table about itself: plain data and words. No rule reads any of it.
import {
  type Answers,
  type Effect,
  type GameEvent,
  type OpenQuestion,
  type Own,
  type Prompt,
  type Scene,
  type Seat,
  type Sight,
} from '../kernel/index.ts';
import { namesOf } from './sheets.ts';
import type { Stack } from './zones.ts';

declare module '../kernel/rules.ts' {
  interface Pack {
    presentation?: Presentation;
  }
}

/** A claim's id, to show that claim's text. Where the text will not do, words of its own and the claim behind them. */
export type Hint = string | readonly [text: string, claim: string];

export interface Section {
  heading: string;
  hints: readonly Hint[];
  /** Whether it is the one that applies just now. */
  current?: boolean;
}

export function section(heading: string, ...hints: Hint[]): Section {
  return { heading, hints };
}

/** What an inspector says. */
export interface Help {
  name: string;
  /** What it is, and how it stands in this game. */
  status: string;
  sections: readonly Section[];
  /** The id of its page under /things/, if that is not its own id. */
  thing?: string;
}

export type Fact = [label: string, text: string];

/** The own zones of the seats that the reader may see, and of no others. */
export type Secrets = Readonly<Partial<Record<Seat, Own>>>;

/** A faction is told by its mark as well as by its colour. */
export interface Colours {
  mark: string;
  colour: string;
  /** Legible on `colour`. */
  ink: 'light' | 'dark';
}

/** A token or an open card. It has an inspector, and is drawn at its seat, on the map or beside the board. */
export interface Marker extends Help {
  /** A leader's id adds this help to that leader's. */
  id: string;
  /** What is written on it, if not its name. */
  label?: string;
  /** The faction whose colours it wears. */
  faction?: Seat;
  /** The seat that has it. */
  holder?: Seat;
  /** Where it stands on the map. */
  at?: string;
  /** The lines on its plaque there, if not its label. */
  plaque?: readonly string[];
  /** The heading that lists it beside the board, if not its place. */
  row?: string;
}

/** A place off the map where forces stand. */
export interface OffMapPlace extends Help {
  id: string;
  faction?: Seat;
  /** A word for how it stands. */
  tag?: string;
  note: string;
  /** From 0 to 1, with a notch in the middle. */
  gauge?: { filled: number; tone: 'good' | 'warn' | 'bad' };
  stacks: readonly (Stack & { note?: string })[];
}

/** A faction's sheet. Its spice, free revivals and leaders are read from the rules. */
export interface FactionPresentation extends Colours {
  tagline: string;
  /** The claims that give those figures. */
  figures: { spice: string; revival: string; leaders: string };
  forces: Hint;
  /** Where its forces start in the Advanced game, if that differs. */
  advancedForces?: Hint;
  advantages: readonly Hint[];
  alliance: readonly Hint[];
  /** All that it does for an ally, in a line. */
  allyGains?: Hint;
  advanced: readonly Hint[];
  specialKarama?: Hint;
  /** Its own way of winning. */
  victory?: Hint;
  /** What it calls its Traitor cards, and a face-down token among its forces. */
  names?: { traitors?: string; standIn?: string };
  /** What a leader's disc shows in place of a strength. */
  discs?: Readonly<Record<string, string>>;
}

interface SliceOptions {
  /** Set where markers show it, so that it needs words only when two games are compared. */
  drawn?: boolean;
  /** Where else the table shows it: as the storm's reach, as the card at auction, or beside a battle plan. */
  foresees?: 'storm' | 'auction' | 'battle';
}

export interface SliceWords extends SliceOptions {
  id: string;
  facts(scene: Scene, value: unknown): Fact[];
}

/** A slice in words. A fact with no text is left out, and so is a slice that holds null. */
export function sliceWords<T>(
  { id }: { id: string; initial(): T },
  say: (scene: Scene, value: NonNullable<T>) => Fact | Fact[],
  options: SliceOptions = {},
): SliceWords {
  const facts = (scene: Scene, value: NonNullable<T>): Fact[] => {
    const said = say(scene, value);
    return (typeof said[0] === 'string' ? [said] : said) as Fact[];
  };
  return { id, facts, ...options };
}

/** Some ids by name, or no text if there are none. */
export function namesIfAny(scene: Scene, ids: readonly string[]): string {
  return ids.length > 0 ? namesOf(scene, ids) : '';
}

/** Whole answers that concern one marker, each sent by one click. */
export interface MarkerChoices {
  marker: string;
  /** One that is `optional` is left out when it is illegal, and any other is shown with the reason. */
  choices: readonly { label: string; answers: Answers; optional?: boolean }[];
}

export interface ActionPresentation {
  /** What passing means beside this action. */
  decline?: string;
  /** Shown in place of the form's fields. */
  choices?(sight: Sight, prompt: Prompt): MarkerChoices[];
  /** Shown above them, or under the button of an action that has none. */
  notes?(sight: Sight, prompt: Prompt): Hint[];
}

export interface Presentation {
  faction?: FactionPresentation;
  /** Those of code that it shares with other packs. */
  shared?: readonly Presentation[];
  /** What a Karama does to each of its powers, by the power's id. */
  cancelled?: Readonly<Record<string, Hint>>;
  /** Whom an event tells that a card has stopped them. A power's denial is marked as one, and needs no entry here. */
  thwarted?(event: GameEvent): Seat | null;
  /** The types of its events that belong to a battle, and come before that battle's attack is told. */
  opensBattle?: readonly string[];
  /** When each of its cards can be played, where that is not only in a battle plan. */
  cardTimes?: Readonly<Record<string, string>>;
  /** A slice that is neither here nor `drawn` is spelt out from its shape. */
  slices?: readonly SliceWords[];
  /** Slices that its markers show, and that have no words. */
  drawn?: readonly { id: string }[];
  /** The lasting effects that bind or favour a seat, by id. The rest are not shown. */
  effects?: Readonly<Record<string, (scene: Scene, effect: Effect) => Fact>>;
  /** Those of its effects that bind a battle plan. They are shown beside the plan, after "you" or "they". */
  bindPlans?: readonly string[];
  markers?(scene: Scene, secrets: Secrets): Marker[];
  /** Folds its markers away under a summary, unless the open question needs them. */
  tray?: { id: string; summary(scene: Scene): string; needed(question: OpenQuestion): boolean };
  places?(scene: Scene): OffMapPlace[];
  /** Every section that its markers and places can show, so that a test can check their claims. */
  sections?: readonly Section[];
  /** What choosing one of its things does, by their kind: a field's `of`, or the `kind` in its hints. */
  options?: Readonly<Record<string, (id: string, sight: Sight, prompt: Prompt) => readonly Section[]>>;
  /** By the type of the action. */
  actions?: Readonly<Record<string, ActionPresentation>>;
}
