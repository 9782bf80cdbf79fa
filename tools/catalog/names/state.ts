import { respell } from '../respell.ts';
import { isKeyed } from '../spelling.ts';
import { nearest } from '../suggest.ts';
import { FREE_TEXT } from './actions.ts';
import { FACTIONS, Lexicon, named, SLICE_SCHEMAS, SLICES, THINGS } from './lexicon.ts';
import { asWritten, listOf, mapOf, nameIn, type Resolve } from './resolver.ts';
import { viewWords } from './view-words.ts';

/** Only a spelling with a capital or a space is taken for a display name: the rest may be a pack's own word. */
function idIfNamed(text: string): string {
  return /^[A-Z]|\s/.test(text) ? (THINGS.find(text) ?? text) : text;
}

const contents: Resolve<unknown> = (value, ...rest) => {
  if (typeof value === 'string') return idIfNamed(value);
  if (Array.isArray(value)) return listOf(contents)(value as never[], ...rest);
  const inner = (key: string): Resolve => (FREE_TEXT.has(key) ? asWritten : contents);
  return isKeyed(value) ? mapOf(idIfNamed, inner)(value, ...rest) : value;
};

export const packState: Resolve<object> = mapOf(nameIn(SLICES), (id) => (value: unknown, ...rest) => {
  const schema = SLICE_SCHEMAS.get(id);
  return contents(schema ? respell(schema, value) : value, ...rest);
});

/** `hidden` is in no view, which is what a fixture may want to show. */
const VIEW_PARTS = new Lexicon('part of a view', [
  ...named(['ruleset', 'seat', 'table', 'own', 'question', 'prompts', 'hidden']),
  { id: 'frames', name: 'business' },
]);

const NAMED_AFTER = new Map([
  ['packs', SLICES],
  ['players', FACTIONS],
  ['plans', FACTIONS],
]);

/** Any path that leads nowhere reads as null, so a slip in one that expects null would pass unseen. */
const nameOfAbsent: Resolve<string> = (written, ...rest) => {
  const words = viewWords();
  const isNear = words.find(written) !== undefined || nearest(written, words.ids) !== undefined;
  return isNear && !/^\d+$/.test(written) ? nameIn(words)(written, ...rest) : written;
};

function viewPath(expected: Record<string, unknown>): Resolve<string> {
  return (written, ...rest) => {
    const names = written.split('.');
    const clean = names.map((name, index) => {
      // A frame coins its own fields, so only play can judge them.
      if (index === 2 && VIEW_PARTS.find(names[0]) === 'frames') return viewWords().find(name) ?? name;
      const lexicon = index === 0 ? VIEW_PARTS : NAMED_AFTER.get(names[index - 1].toLowerCase());
      if (lexicon && name !== 'length') return nameIn(lexicon)(name, ...rest);
      return expected[written] === null ? nameOfAbsent(idIfNamed(name), ...rest) : idIfNamed(name);
    });
    return clean.join('.');
  };
}

function valueAt(path: string): Resolve {
  return FREE_TEXT.has(path.slice(path.lastIndexOf('.') + 1)) ? asWritten : contents;
}

export const seen: Resolve<Record<string, unknown>> = (expected, ...rest) =>
  mapOf(viewPath(expected), valueAt)(expected, ...rest);
