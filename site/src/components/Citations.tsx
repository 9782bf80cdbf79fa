import type { JSX } from 'preact';
import type { Citation, Source } from '../../../tools/index.ts';
import { arrangeCitations, type Cited } from '../lib/citations.ts';
import { sourceHref } from '../lib/links.ts';
import { longDate } from '../lib/words.ts';

function joined(items: JSX.Element[]): JSX.Element {
  const separator = (index: number): string => (index === 0 ? '' : index === items.length - 1 ? ' and ' : ', ');
  return <>{items.map((item, index) => [separator(index), item])}</>;
}

export function SourceNames({ ids, sources }: { ids: string[]; sources: Source[] }): JSX.Element {
  return joined(
    ids.map((id) => {
      const source = sources.find((candidate) => candidate.id === id);
      return source ? <a href={sourceHref(id)}>{source.title}</a> : <>{id}</>;
    }),
  );
}

export function Holders({ ids, date, sources }: { ids: string[]; date?: string; sources: Source[] }): JSX.Element {
  return (
    <>
      {ids.length > 0 ? 'Held by ' : 'Our own reading'}
      <SourceNames ids={ids} sources={sources} />
      {date && `, ${longDate(date)}`}.
    </>
  );
}

function Named({ source, locators }: Cited): JSX.Element {
  return (
    <>
      <a href={sourceHref(source.id)}>{source.title}</a>
      {locators.length > 0 && `, ${locators.join(', ')}`}
    </>
  );
}

function Reporters({ cited: { source, through }, sources }: { cited: Cited; sources: Source[] }): JSX.Element {
  if (through.length > 0) return joined(through.map((entry) => <Named {...entry} />));
  if (source.reportedBy.length <= 2) return <SourceNames ids={source.reportedBy} sources={sources} />;
  return <a href={sourceHref(source.id)}>other sources</a>;
}

export function Citations({ citations, sources }: { citations: Citation[]; sources: Source[] }): JSX.Element {
  return (
    <>
      {arrangeCitations(citations, sources).map((cited) => (
        <li>
          <Named {...cited} />
          {cited.source.read === 'reported' && (
            <>
              , second-hand, reported by <Reporters cited={cited} sources={sources} />
            </>
          )}
          .
        </li>
      ))}
    </>
  );
}
