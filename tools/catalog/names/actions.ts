import type { ActionSpec } from '../../../engine/staging/index.ts';
import { booleanIn, isKeyed, numberIn, slug } from '../spelling.ts';
import { nearest } from '../suggest.ts';
import { MOST_PROBLEMS } from '../validate.ts';
import { ACTIONS, FIELDS, PLACES, VALUES, type Lexicon } from './lexicon.ts';
import { asWritten, mapOf, nameIn, unknownName, type Resolve } from './resolver.ts';

/** The fields that hold a player's own words, and the action whose first field does. */
export const FREE_TEXT: ReadonlySet<string> = new Set(['text', 'pitch', 'confer']);

const WAIVER = 'If it is meant, add a "message" that the refusal must hold.';

/**
 * Play refuses an unknown field or choice by itself. That refusal could pass for the one that a step expects, though,
 * so `strict` admits only words that are known here.
 */
function word(lexicon: Lexicon, strict: boolean): Resolve<string> {
  return (written, path, { faults, doubts }) => {
    const id = lexicon.find(written);
    if (id !== undefined || faults.length + doubts.length >= MOST_PROBLEMS) return id ?? slug(written);
    const fault = unknownName(lexicon, written, path);
    if (strict) faults.push({ ...fault, suggestion: `${fault.suggestion} ${WAIVER}` });
    else if (nearest(slug(written), lexicon.ids)) doubts.push(fault);
    return slug(written);
  };
}

/** A group's field may name where it comes from: `forces@5`, `elite@kaitain`. */
function field(strict: boolean): Resolve<string> {
  return (written, ...rest) => {
    const [name, ...origins] = written.split('@');
    const places = origins.map((origin) => numberIn(origin) ?? nameIn(PLACES)(origin, ...rest));
    return [word(FIELDS, strict)(name, ...rest), ...places].join('@');
  };
}

function value(strict: boolean): Resolve<unknown> {
  return (written, ...rest) => {
    if (typeof written !== 'string') return written;
    // A power goes by the id of its claim, and `tleilaxu.ghola` is not the card `tleilaxu-ghola`.
    if (/^[a-z][\w-]*(\.[\w-]+)+$/i.test(written.trim())) return slug(written);
    return numberIn(written) ?? booleanIn(written) ?? word(VALUES, strict)(written, ...rest);
  };
}

export function action(strict: boolean): Resolve<ActionSpec> {
  const valueOf = (name: string): Resolve<unknown> => (FREE_TEXT.has(name) ? asWritten : value(strict));
  const given =
    (type: string): Resolve<unknown> =>
    (answers, ...rest) =>
      isKeyed(answers) ? mapOf(field(strict), valueOf)(answers, ...rest) : valueOf(type)(answers, ...rest);
  return (spec, ...rest) =>
    typeof spec === 'string' ? nameIn(ACTIONS)(spec, ...rest) : mapOf(nameIn(ACTIONS), given)(spec, ...rest);
}
