import { FOREIGN } from './foreign.ts';

/** Another project's fixtures are played on the bundled engine, and not on its own. */
export const POSITION = FOREIGN ? 'reference position' : 'position';

const NUMBER = new Intl.NumberFormat('en-GB');
const DAY = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });
const MONTH = new Intl.DateTimeFormat('en-GB', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export function figure(amount: number): string {
  return NUMBER.format(amount);
}

export function counted(amount: number, noun: string): string {
  return `${figure(amount)} ${noun}${amount === 1 ? '' : 's'}`;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** An id such as `not-run`, as a reader would write it. */
export function inWords(id: string): string {
  return capitalised(id.replaceAll('-', ' '));
}

/** A date given as `YYYY`, `YYYY-MM` or `YYYY-MM-DD`, written out no more exactly than it was given. */
export function longDate(date: string): string {
  const parts = date.split('-').length;
  return parts === 1 ? date : (parts === 2 ? MONTH : DAY).format(new Date(date));
}

/** A year, a month or a day, in words. */
export function roughDate(date: string): string {
  const [, month, day] = date.split('-');
  const parts = { year: 'numeric', month: month ? 'long' : undefined, day: day ? 'numeric' : undefined } as const;
  return new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });
}

/** What an audit holds, such as "3 claims · 2 positions". */
export function contentsOf({ claims, fixtures }: { claims: string[]; fixtures: string[] }): string {
  const positions = fixtures.length > 0 ? ` · ${counted(fixtures.length, POSITION)}` : '';
  return (claims.length > 0 ? counted(claims.length, 'claim') : 'No claims yet') + positions;
}
