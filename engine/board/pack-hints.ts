// What a pack's forms say of themselves. It lists these in its form-hints.ts, which loads only with a whole table.
import type { Sight } from '../kernel/index.ts';
import type { Hint, Section } from './presentation.ts';

/** What choosing one value does: a line, or several under their headings. */
export type OptionHint = Hint | readonly Section[];

export interface FieldHints {
  hint: Hint;
  /** Takes its place in the Advanced game. */
  advanced?: Hint;
  /** By value. One that is left out is described by its kind. */
  options?: Readonly<Record<string, OptionHint>> | ((value: string, sight: Sight) => OptionHint | undefined);
  /** The kind of thing that the values are, under a presentation's `options`, if that is not the field's `of`. */
  kind?: string;
}

/** By the field's name. `forces@` stands for `forces@ANYWHERE`, and `*` for a field named after a card or a place. */
export type FormHints = Readonly<Record<string, Hint | FieldHints>>;

/** Both are by the type of the action. */
export interface PackHints {
  forms?: Readonly<Record<string, FormHints>>;
  /** What an action that asks nothing does, where its form's claim does not say. */
  buttons?: Readonly<Record<string, Hint>>;
}

export function inFull(hints: Hint | FieldHints): FieldHints {
  return typeof hints !== 'string' && 'hint' in hints ? hints : { hint: hints };
}

/** For `groupFields`. The words follow "How many". */
export function groupHints(words: string, claim: string): FormHints {
  return { forces: [`How many ${words}.`, claim], elite: [`How many starred forces ${words}.`, claim] };
}

const JOINING: Hint = ['More from another sector of that territory may join them.', 'movement.gather'];
const STRAYS: Hint = ['More may come from your other Homeworld.', 'homeworld.emperor-shipment'];

/** For `gatherFields`. */
export function gatherHints(words: string, claim: string): FormHints {
  return { ...groupHints(words, claim), 'forces@': JOINING, 'elite@': JOINING };
}

/** For `reserveFields`. */
export function reserveHints(words: string, claim: string): FormHints {
  return { ...groupHints(words, claim), 'forces@': STRAYS, 'elite@': STRAYS };
}

/** For `freeReturnFields`. */
export function freeReturnHints(most: number, claim: string): FormHints {
  return {
    leader: [`Revives one of your leaders for nothing or, in its place, up to ${most} forces.`, claim],
    ...groupHints('return from the Tanks to your reserves, for nothing', claim),
  };
}

/** For `aidField`. */
export const AID_HINT: Hint = ['How much of the price comes from the spice that your ally set aside.', 'alliance.pay'];
