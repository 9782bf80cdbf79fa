import type { JSX } from 'preact';
import type { ClaimReport, Report, Source } from '../../../tools/index.ts';
import { PUBLISHER_KINDS } from '../../../tools/report/vocabulary.ts';
import { claimHref, sourceHref } from '../lib/links.ts';
import { counted } from '../lib/words.ts';
import { chainOf, restingOn, type Link } from './provenance.ts';

function ClaimId({ claim }: { claim: ClaimReport }): JSX.Element {
  return (
    <a href={claimHref(claim)}>
      {claim.id}
      {claim.supersededBy && ' (superseded)'}
    </a>
  );
}

function ClaimIds({ claims }: { claims: ClaimReport[] }): JSX.Element {
  return (
    <ul class="inline-list ids">
      {claims.map((claim) => (
        <li>
          <ClaimId claim={claim} />
        </li>
      ))}
    </ul>
  );
}

export function ClaimTexts({ claims }: { claims: ClaimReport[] }): JSX.Element {
  return (
    <ul class="texts">
      {claims.map((claim) => (
        <li>
          {claim.text} <ClaimId claim={claim} />
        </li>
      ))}
    </ul>
  );
}

function Chain({ links, claims }: { links: Link[]; claims: ClaimReport[] }): JSX.Element {
  return (
    <ul class="chain">
      {links.map(({ source, reporters }) => {
        const through = claims.filter(({ citations }) => citations.some((cited) => cited.source === source.id));
        return (
          <li>
            <a href={sourceHref(source.id)}>{source.title}</a>{' '}
            <span class="aside-text">
              {source.read === 'reported' ? 'second-hand' : 'read first-hand'}
              {through.length > 0 && `, cited beside it by ${counted(through.length, 'claim')}`}
            </span>
            {reporters.length > 0 && <Chain links={reporters} claims={through} />}
          </li>
        );
      })}
    </ul>
  );
}

/** How a source reached us, and what rests on it. The publisher's pages list their claims in full. */
export function Provenance({ source, report }: { source: Source; report: Report }): JSX.Element {
  const chain = chainOf(source, report.sources);
  const resting = restingOn(source.id, report.claims);
  const claims = [...new Set(resting.flatMap((place) => place.claims))];
  const citing = claims.filter(({ citations }) => citations.some((cited) => cited.source === source.id));
  const Claims = PUBLISHER_KINDS.some((kind) => kind === source.kind) ? ClaimTexts : ClaimIds;
  return (
    <div class="provenance" data-pagefind-ignore>
      {chain.length > 0 && (
        <details class="fold">
          <summary>Who reported it: {counted(chain.length, 'source')}</summary>
          <Chain links={chain} claims={citing} />
        </details>
      )}
      {claims.length > 0 && (
        <details class="fold">
          <summary>What rests on it: {counted(claims.length, 'claim')}</summary>
          <dl class="places">
            {resting.map(({ place, claims }) => (
              <div>
                <dt>{place}</dt>
                <dd>
                  <Claims claims={claims} />
                </dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </div>
  );
}
