// What /search.json holds: the corpus that is ranked, and what a result shows.
import type { ClaimReport, Report } from '../../../tools/index.ts';
import { BASES, PUBLISHER_KINDS } from '../../../tools/report/vocabulary.ts';
import { corpusOf, type Corpus } from '../../../tools/search/corpus.ts';
import { limitsOf } from '../designer/packs.ts';
import { arrangeCitations } from '../lib/citations.ts';
import { claimLinks } from '../lib/claim-links.ts';
import { FOREIGN } from '../lib/foreign.ts';
import { claimHref, passagesHref, positionHref, sourceHref } from '../lib/links.ts';
import { citedPage, pageAnchor } from '../passages/pages.ts';

export interface Link {
  label: string;
  href: string;
}

export interface Answer {
  href: string;
  /** Its basis, the games that it holds in, and any caveat. */
  labels: string[];
  /** The reading that is played, if the claim has readings. */
  reading?: string;
  links: Link[];
}

export interface SearchData extends Corpus {
  answers: Record<string, Answer>;
}

function pageLink(claim: ClaimReport, { sources }: Report): Link[] {
  const all = arrangeCitations(claim.citations, sources);
  const cited = all.find(({ source }) => PUBLISHER_KINDS.some((kind) => kind === source.kind)) ?? all.at(0);
  if (!cited) return [];
  const { source, locators } = cited;
  const page = citedPage(
    locators,
    claim.readIn.flatMap((read) => (read.source === source.id ? read.page : [])),
  );
  const href = page ? `${passagesHref(source.id)}#${pageAnchor(page)}` : sourceHref(source.id);
  return [{ label: [source.title, ...locators].join(', '), href }];
}

/** The position that is most about this claim: one that lists it first, and few others. */
export function bestPosition({ id, fixtures: ids }: ClaimReport, { fixtures }: Report): string | undefined {
  const distance = (claims: string[]): number => claims.indexOf(id) + claims.length;
  const own = fixtures.filter((fixture) => !fixture.recorded && ids.includes(fixture.id));
  return own.sort((a, b) => distance(a.claims) - distance(b.claims)).at(0)?.id;
}

export function searchData(report: Report): SearchData {
  const links = claimLinks(report);
  const answerOf = (claim: ClaimReport): Answer => {
    const basis = claim.basis === 'unresolved' ? 'Open question' : BASES.find(({ id }) => id === claim.basis)?.label;
    const position = bestPosition(claim, report);
    return {
      href: claimHref(claim),
      labels: [basis + (claim.inferred ? ' (inferred)' : ''), ...limitsOf(claim), links[claim.id].caveat ?? []].flat(),
      reading: claim.readings.find((reading) => reading.default)?.text,
      links: [
        ...pageLink(claim, report),
        ...(position
          ? [{ label: FOREIGN ? 'Play a reference position' : 'Play it', href: positionHref(position) }]
          : []),
      ],
    };
  };
  return {
    ...corpusOf(report),
    answers: Object.fromEntries(report.claims.map((claim) => [claim.id, answerOf(claim)])),
  };
}
