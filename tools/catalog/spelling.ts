import { datesIn } from './dates.ts';

/** What is left of a name without its case, spacing and punctuation, so that "Tuek’s Sietch" meets `tueks-sietch`. */
export function fold(name: string): string {
  return name
    .toLowerCase()
    .replaceAll('&', 'and')
    .replace(/[\s\-–_.,:()'‘’ʼ`]/g, '');
}

/** A name in the form of an id, for when there is no list to find it in. */
export function slug(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/['‘’ʼ]/g, '')
    .replace(/[\s_]+/g, '-');
}

export function numberIn(text: string): number | undefined {
  return /^[+-]?\d+(\.\d{1,2})?$/.test(text.trim()) ? Number(text) : undefined;
}

export function booleanIn(text: string): boolean | undefined {
  const word = text.trim().toLowerCase();
  return word === 'true' || word === 'false' ? word === 'true' : undefined;
}

export function isKeyed(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Display names that differ from their ids by more than punctuation. Audits are read without loading the engine. */
export const SYNONYMS = new Map([
  ['spacingguild', 'guild'],
  ['spiceblowandnexus', 'spice-blow'],
  ['choamcharity', 'charity'],
  ['shipmentandmovement', 'shipment'],
  ['spicecollection', 'collection'],
  ['mentatpause', 'mentat'],
]);

/** A schema asks for one of these with `.meta({ spelling })`. Text with none is free, and is left as written. */
export const SPELLINGS: Record<string, (text: string) => string> = {
  id: (text) => text.trim().toLowerCase(),
  name: (text) => SYNONYMS.get(fold(text)) ?? slug(text),
  citation: (text) => text.replace(/^[^#]*/, (source) => source.trim().toLowerCase()),
  date: (text) => {
    const dates = datesIn(text);
    return dates.length === 1 ? dates[0] : text;
  },
};
