import { REPORT_VERSION, type Report } from './types.ts';

const LISTS = ['audits', 'sources', 'claims', 'fixtures', 'problems'] as const;

/** The first reports of this version had no needs, no order of audits, no ids on readings and no history. */
function withLaterFields(report: Report): Report {
  for (const [index, audit] of report.audits.entries()) {
    audit.needs ??= [];
    audit.order ??= index;
    audit.featured ??= false;
    for (const list of ['supplements', 'replaces', 'supplementedBy', 'replacedBy', 'followUps'] as const)
      audit[list] ??= [];
    audit.changed ??= audit.date ?? '';
    audit.snapshot ??= null;
  }
  for (const list of ['findings', 'passages', 'unread', 'glossary'] as const) report[list] ??= [];
  for (const { byStatus, facets } of [report.totals, ...report.audits.map(({ totals }) => totals)])
    for (const counts of [byStatus, ...Object.values(facets)]) counts.open ??= 0;
  report.things ??= [];
  for (const fixture of report.fixtures) {
    fixture.finding ??= null;
    fixture.reference ??= false;
  }
  for (const source of report.sources) {
    source.introduces ??= [];
    source.nearness ??= null;
  }
  for (const claim of report.claims) {
    claim.needs ??= claim.module ? [[claim.module]] : [];
    claim.written ??= report.audits.find(({ slug }) => slug === claim.audit)?.date ?? '';
    claim.findings ??= [];
    claim.readIn ??= [];
    claim.linkedFrom ??= [];
    for (const key of ['without', 'under', 'partlyUnder'] as const) claim[key] ??= [];
    claim.variant ??= false;
    claim.players ??= null;
    for (const key of ['followUp', 'said', 'because', 'pending', 'provisional'] as const) claim[key] ??= null;
    for (const reading of claim.readings) {
      reading.id ??= null;
      reading.words ??= null;
      reading.states ??= null;
      reading.playable ??= null;
    }
  }
  return report;
}

/** Opens a report's text, or throws the reason. It is derived data, so another version is rebuilt, not upgraded. */
export function readReport(text: string): Report {
  const report = JSON.parse(text.replace(/^\uFEFF/, '')) as Partial<Report> | null;
  if (typeof report?.version !== 'number') throw new Error('It has no version.');
  if (report.version !== REPORT_VERSION) {
    const remedy = report.version > REPORT_VERSION ? 'update dune-audit' : 'build the report again';
    throw new Error(`It has version ${report.version}, and this dune-audit reads ${REPORT_VERSION}; ${remedy}.`);
  }
  const missing = report.totals ? LISTS.find((list) => !Array.isArray(report[list])) : 'totals';
  if (missing) throw new Error(`It has no "${missing}".`);
  return withLaterFields(report as Report);
}
