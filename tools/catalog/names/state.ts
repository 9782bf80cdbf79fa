import { respell } from '../respell.ts';
import { isKeyed } from '../spelling.ts';
import { FREE_TEXT } from './actions.ts';
import { FACTIONS, Lexicon, named, SLICE_SCHEMAS, SLICES, THINGS } from './lexicon.ts';
import { asWritten, listOf, mapOf, nameIn, type Resolve } from './resolver.ts';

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
const VIEW_PARTS = new Lexicon(
  'part of a view',
  named(['ruleset', 'seat', 'table', 'own', 'business', 'question', 'prompts', 'hidden']),
);

const NAMED_AFTER = new Map([
  ['packs', SLICES],
  ['players', FACTIONS],
  ['plans', FACTIONS],
]);

const viewPath: Resolve<string> = (written, ...rest) => {
  const names = written.split('.');
  const clean = names.map((name, index) => {
    const lexicon = index === 0 ? VIEW_PARTS : NAMED_AFTER.get(names[index - 1].toLowerCase());
    return lexicon && name !== 'length' ? nameIn(lexicon)(name, ...rest) : idIfNamed(name);
  });
  return clean.join('.');
};

export const seen: Resolve<object> = mapOf(viewPath, (path) =>
  FREE_TEXT.has(path.slice(path.lastIndexOf('.') + 1)) ? asWritten : contents,
);
