import type { Citation, Source } from '../../../tools/index.ts';

export interface Cited {
  source: Source;
  locators: string[];
  /** For a source known second-hand: the reporters that the claim itself cites. */
  through: Cited[];
}

/** One entry per source, with a reporter placed under the source that it reports. Second-hand sources come first. */
export function arrangeCitations(citations: Citation[], sources: Source[]): Cited[] {
  const cited = [...new Set(citations.map(({ source }) => source))].flatMap((id): Cited[] => {
    const source = sources.find((candidate) => candidate.id === id);
    const locators = citations.flatMap((citation) => (citation.source === id && citation.locator) || []);
    return source ? [{ source, locators: [...new Set(locators)], through: [] }] : [];
  });
  const firstHand = cited.filter(({ source }) => source.read === 'first-hand');
  const reported = cited
    .filter(({ source }) => source.read === 'reported')
    .map((entry) => ({
      ...entry,
      through: firstHand.filter(({ source }) => entry.source.reportedBy.includes(source.id)),
    }));
  return [...reported, ...firstHand.filter((entry) => !reported.some(({ through }) => through.includes(entry)))];
}
