import type { JSX } from 'preact';
import type { AuditReport, ClaimReport, FollowUp, Snapshot, Source } from '../../../tools/index.ts';
import { auditHref, claimHref } from '../lib/links.ts';
import { capitalised, counted, longDate } from '../lib/words.ts';
import { SourceNames } from './Citations.tsx';

export function Day({ date }: { date: string }): JSX.Element {
  return <time dateTime={date}>{longDate(date)}</time>;
}

export function AuditDates({ audit: { kind, date, changed, followUps } }: { audit: AuditReport }): JSX.Element {
  return (
    <>
      {capitalised(kind)} audit · {date ? <Day date={date} /> : 'Undated'}
      {(changed > (date ?? '') || followUps.length > 0) && (
        <>
          {' · '}
          <span class="changed">
            Last changed <Day date={changed} />
          </span>
        </>
      )}
    </>
  );
}

const RELATIONS = [
  ['replacedBy', 'Replaced by'],
  ['replaces', 'Replaces'],
  ['supplementedBy', 'Supplemented by'],
  ['supplements', 'Supplements'],
] as const;

export function Relations({ audit, audits }: { audit: AuditReport; audits: AuditReport[] }): JSX.Element {
  return (
    <>
      {RELATIONS.flatMap(([relation, words]) =>
        audits
          .filter(({ slug }) => audit[relation].includes(slug))
          .map(({ slug, title, date }) => (
            <p class="relation" data-relation={relation}>
              <strong>{words}</strong> <a href={auditHref(slug)}>{title}</a>
              {date && (
                <>
                  , of <Day date={date} />
                </>
              )}
              .
            </p>
          )),
      )}
    </>
  );
}

/** Each id is a link, after a space. */
export function ClaimLinks({ claims }: { claims: Pick<ClaimReport, 'id' | 'audit'>[] }): JSX.Element {
  return (
    <>
      {claims.map((claim) => [
        ' ',
        <a href={claimHref(claim)}>
          <code>{claim.id}</code>
        </a>,
      ])}
    </>
  );
}

export function FollowUpHead({ followUp, sources }: { followUp: FollowUp; sources: Source[] }): JSX.Element {
  const { date, source, said, reason } = followUp;
  return (
    <div class="follow-up-head not-content panel">
      <p class="eyebrow">
        Follow-up · Written <Day date={date} />
      </p>
      {(source || said) && (
        <p>
          <strong>Source.</strong>{' '}
          {source && (
            <>
              <SourceNames ids={[source]} sources={sources} />.{' '}
            </>
          )}
          {said && (
            <>
              It spoke {said.length > 7 ? 'on' : 'in'} <Day date={said} />.
            </>
          )}
        </p>
      )}
      <p>
        <strong>Reason.</strong> {reason}
      </p>
    </div>
  );
}

export function SnapshotNote({ snapshot, claims }: { snapshot: Snapshot; claims: ClaimReport[] }): JSX.Element {
  const { date, commit, anchors, changes } = snapshot;
  return (
    <div class="snapshot" data-pagefind-ignore>
      <p>
        <strong>Snapshot.</strong> It inspected {counted(anchors, 'anchor')} on <Day date={date} />
        {commit && (
          <>
            , at commit <code>{commit.slice(0, 8)}</code>
          </>
        )}
        . {changes.length === 0 && 'None has changed since.'}
      </p>
      {changes.length > 0 && (
        <details class="fold" open={changes.length <= 3}>
          <summary>{counted(changes.length, 'change')} since</summary>
          <ul>
            {changes.map((change) => (
              <li>
                {change.summary}
                {change.file && ` (${change.file})`}.
                <ClaimLinks claims={claims.filter(({ id }) => change.claims.includes(id))} />
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
