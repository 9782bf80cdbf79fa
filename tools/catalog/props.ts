import { booleanIn, SPELLINGS } from './spelling.ts';

const { id, name, date } = SPELLINGS;
const flag = (text: string): unknown => booleanIn(text) ?? text;

const BY_PROP: Record<string, (text: string) => unknown> = {
  id,
  claim: id,
  holders: id,
  mode: name,
  seat: name,
  ruling: name,
  readings: name,
  date,
  default: flag,
  superseded: flag,
  fixture: (text) => text.trim(),
  branch: (text) => text.trim(),
};

/** The site's components are handed an audit's props as written: this gives them as `check` read them. */
export function cleanProps<Props extends object>(props: Props): Props {
  const entries = Object.entries(props).map(([written, value]: [string, unknown]) => {
    const key = written.toLowerCase();
    if (!Object.hasOwn(BY_PROP, key)) return [written, value];
    const clean = (item: unknown): unknown =>
      typeof item === 'string' || typeof item === 'number' ? BY_PROP[key](String(item)) : item;
    return [key, Array.isArray(value) ? value.map(clean) : clean(value)];
  });
  return Object.fromEntries(entries) as Props;
}
