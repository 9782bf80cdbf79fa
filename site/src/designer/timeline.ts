import type { ClaimReport } from '../../../tools/index.ts';
import { dateOfClaim, dateOfReading, type Library } from '../../../tools/report/as-of.ts';
import { claimWithId, claimsReplacedBy } from '../lib/claim-index.ts';

export interface Moment {
  /** Null when no source dates it. */
  date: string | null;
  label: string;
  text: string;
  claim: ClaimReport;
}

interface Claims extends Library {
  claims: ClaimReport[];
}

/** The claims that this one replaced, itself, and those that replaced it, in that order. */
function lineageOf(claim: ClaimReport, claims: ClaimReport[]): ClaimReport[] {
  const line = [claim];
  for (let later = [claim]; later.length > 0; line.unshift(...later)) {
    later = later.flatMap(({ id }) => claimsReplacedBy(claims, id)).filter((one) => !line.includes(one));
  }
  for (let next = claimWithId(claims, claim.supersededBy); next && !line.includes(next);) {
    line.push(next);
    next = claimWithId(claims, next.supersededBy);
  }
  return line;
}

function readingsOf(claim: ClaimReport, library: Library): Moment[] {
  return claim.readings
    .map((reading) => ({
      date: dateOfReading(reading, library),
      label: reading.superseded ? 'Superseded reading' : reading.default ? 'The default' : 'Another reading',
      text: reading.text,
      claim,
    }))
    .sort((a, b) => Number(a.date === null) - Number(b.date === null) || (a.date ?? '').localeCompare(b.date ?? ''));
}

/** Empty unless there is a history to tell: a supersession, or readings that are dated differently. */
export function timelineOf(claim: ClaimReport, library: Claims): Moment[] {
  const lineage = lineageOf(claim, library.claims);
  const readings = readingsOf(claim, library);
  if (lineage.length === 1) return new Set(readings.flatMap(({ date }) => date ?? [])).size > 1 ? readings : [];
  return lineage.flatMap((one, index) => {
    const isEarlier = index < lineage.indexOf(claim);
    const label = one === claim ? 'This claim' : isEarlier ? 'An earlier claim' : 'Superseded by';
    return [{ date: dateOfClaim(one, library), label, text: one.text, claim: one }, ...(one === claim ? readings : [])];
  });
}
