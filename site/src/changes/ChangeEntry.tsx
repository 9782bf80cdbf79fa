import type { JSX } from 'preact';
import type { Report } from '../../../tools/index.ts';
import { CHANGE_KINDS, type AuditChange } from '../../../tools/report/changes.ts';
import { SourceNames } from '../components/Citations.tsx';
import { OFFERED } from '../designer/packs.ts';
import { tablesOf } from '../designer/tables.ts';
import { claimWithId } from '../lib/claim-index.ts';
import { FOREIGN } from '../lib/foreign.ts';
import { anchorHref, auditHref, rulesHref } from '../lib/links.ts';
import { counted, longDate } from '../lib/words.ts';
import { ClaimLinks } from './ClaimLinks.tsx';
import { FindingMark } from './FindingEntry.tsx';

interface Props {
  change: AuditChange;
  report: Report;
}

export function ChangeEntry({ change, report }: Props): JSX.Element {
  const { kind, question, title, before, reason, outdated, audit, anchor, claims, written, said, sources } = change;
  const finding = report.findings.find(({ id }) => id === change.finding);
  const rule = claimWithId(report.claims, anchor);
  return (
    <li
      class="entry"
      id={change.id}
      data-item
      data-kind={kind}
      data-written={written}
      data-said={said ?? ''}
      data-tables={tablesOf(change, report, OFFERED)}
    >
      <div>
        <p class="eyebrow">
          {CHANGE_KINDS[kind]}
          {outdated && ' · since superseded'}
        </p>
        {question && <p class="prose">{question}</p>}
        <h3 class="prose">
          <a href={anchorHref(audit, anchor)}>{title}</a>
        </h3>
        {before.map((text) => (
          <p class="note">
            <strong>{kind === 'rule-overruled' ? 'It overruled:' : 'It superseded:'}</strong> {text}
          </p>
        ))}
        <p class="note">{reason}</p>
      </div>
      <ul class="beside aside-text">
        {(said !== null || sources.length > 0) && (
          <li>
            <strong>{said ? `Said ${longDate(said)}` : 'Undated'}</strong>
            {sources.length > 0 && ', in '}
            <SourceNames ids={sources} sources={report.sources} />.
          </li>
        )}
        <li>
          {kind === 'finding-fixed' ? 'Fixed' : 'Written'} {longDate(written)}
          {kind === 'audit' ? (
            `, with ${claims.length > 0 ? counted(claims.length, 'claim') : 'no claims yet'}`
          ) : (
            <>
              , in <a href={auditHref(audit)}>{report.audits.find(({ slug }) => slug === audit)?.title}</a>
            </>
          )}
          .
        </li>
        {finding && (
          <li>
            Today: <FindingMark finding={finding} />
          </li>
        )}
        {kind !== 'audit' && <ClaimLinks ids={claims} report={report} />}
        {rule && rule.basis !== 'engineering' && !FOREIGN && (
          <li>
            <a data-rules href={`${rulesHref({ mode: rule.mode, 'as-of': said ?? written })}#${rule.id}`}>
              The rules then
            </a>
          </li>
        )}
      </ul>
    </li>
  );
}
