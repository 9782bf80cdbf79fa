const MONTHS = 'january february march april may june july august september october november december'.split(' ');

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun)[a-z]*\b/;
const TIME = /(?<=\d)[t ]\d\d?:\d\d(:\d\d(\.\d+)?)? ?([ap]m|z|[+-]\d\d:?\d\d)?$/;
const LONGEST = 60;

type Parts = readonly (string | undefined)[];

function isoOf([year = '', ...rest]: Parts): string[] {
  if (!/^\d{4}$/.test(year) || rest.length > 2 || !rest.every((part) => /^\d\d?$/.test(part ?? ''))) return [];
  const [month = 1, day = 1] = rest.map(Number);
  const date = new Date(Date.UTC(Number(year), month - 1, day));
  if (date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) return [];
  return [[year, ...rest.map((part) => part?.padStart(2, '0'))].join('-')];
}

/** The orders, as year, month and day, in which the parts of a date can be read. */
function orders(parts: string[]): Parts[] {
  const word = parts.find((part) => /^[a-z]{3,}$/.test(part));
  if (word) {
    const month = String(MONTHS.findIndex((name) => name.startsWith(word)) + 1);
    const [year, ...day] = parts.toSpliced(parts.indexOf(word), 1).sort((a, b) => b.length - a.length);
    return [[year, month, ...day]];
  }
  if (parts[0].length === 4) return [parts];
  return parts.length === 3 ? [parts.toReversed(), [parts[2], parts[0], parts[1]]] : [parts.toReversed()];
}

/** Every date that a text can mean, as YYYY, YYYY-MM or YYYY-MM-DD: none if it is no date, and two for 01/02/2026. */
export function datesIn(text: string): string[] {
  const parts = text
    .trim()
    .slice(0, LONGEST)
    .toLowerCase()
    .replace(WEEKDAY, '')
    .replace(TIME, '')
    .replace(/(?<=\d)(st|nd|rd|th)\b( of\b)?/, '')
    .replace(/^(\d{4})(\d\d)(\d\d)$/, '$1-$2-$3')
    .split(/[\s,./-]+/)
    .filter(Boolean);
  return parts.length === 0 ? [] : [...new Set(orders(parts).flatMap(isoOf))];
}
