// The dates that a document gives for itself. One that it only speaks of, such as a rulebook's, is not among them.
import { datesIn } from '../catalog/dates.ts';

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
const DAY = '\\d\\d?(?:st|nd|rd|th)?';
const DATE = `(?<![\\d./-])(\\d{4}[-/.]\\d\\d?[-/.]\\d\\d?|\\d\\d?[-/.]\\d\\d?[-/.]\\d{4}|${DAY} (?:of )?${MONTH},? \\d{4}|${MONTH} ${DAY},? \\d{4})(?!\\d)`;
const OWN = '\\b(?:as of|date|dated|written|created|updated?|revised|audit|audited|review|reviewed|checked)(?: on)?:? ';

const DATELINE = new RegExp(`(?:^|${OWN})${DATE}|^[^.]{0,80}(?:,| [-–—·|]) ${DATE}(?=[.,;:]| [-–—·|]|$)`, 'im');
const HEADED = new RegExp(`^[[(]?${DATE}|(?<!\\b(?:of|by|before|after|until|since|from) )\\b${DATE}[\\])]?$`, 'i');

/** Null unless the text can mean only one day. */
export function dayOf(text: string): string | null {
  const dates = datesIn(text);
  return dates.length === 1 && dates[0].length === 10 ? dates[0] : null;
}

function dayIn(pattern: RegExp, text: string): string | null {
  return dayOf(pattern.exec(text)?.slice(1).find(Boolean) ?? '');
}

/** As in "Source audit, 10 September 2026." or "Date: 2026-09-10". */
export function dateOfOpening(paragraph: string): string | null {
  return dayIn(DATELINE, paragraph);
}

/** As in "Second look (2026-09-06)" or "8 October 2026: the loan". */
export function dateOfHeading(heading: string): string | null {
  return dayIn(HEADED, heading);
}

export function dateOfName(name: string): string | null {
  return dayIn(/(?<!\d)((?:19|20)\d\d-\d\d-\d\d|(?:19|20)\d{6})(?!\d)/, name.replaceAll('_', '-'));
}
