// Holds each link in an audit against the pages that the site would build.
import { join } from 'node:path';
import { isOurs } from '../evidence/freshness.ts';
import { PACKAGE_ROOT, listFiles } from '../files.ts';
import type { ClaimReport, Problem } from '../report/types.ts';
import { BASES, idsOf } from '../report/vocabulary.ts';
import { addressOf, type Address } from './addresses.ts';
import type { ParsedAudit } from './audit.ts';
import { isCodeFile } from './code-files.ts';
import { AUDIT_SECTIONS, CLAIM_ID, FIXTURE_FILE, SOURCES_FILE } from './ids.ts';
import type { Project } from './project.ts';
import { nearest, oneOf, suggest } from './suggest.ts';
import { thingIds } from './thing-problems.ts';

/** Ids that the site itself puts on its pages. */
const ON_EVERY_PAGE = ['', 'top', '_top'];
const SOURCE_SECTIONS = [
  'basis',
  ...[...idsOf(BASES), 'inferred'].map((basis) => `basis-${basis}`),
  ...['publisher', 'community', 'implementations', 'audits'].map((group) => `kind-${group}`),
];

type Fault = [message: string, suggestion: string] | undefined;

/** Every id on an audit's page. */
export function idsOnPage({ claims, faultyIds, outline }: ParsedAudit): string[] {
  return [
    ...claims.flatMap(({ id, aliases }) => [id, ...aliases]),
    ...faultyIds,
    ...(outline?.targets.map(({ id }) => id) ?? []),
    ...AUDIT_SECTIONS,
  ];
}

function missing(what: string, id: string, known: readonly string[], advice: string): Fault {
  return known.includes(id) ? undefined : [`there is no ${what} "${id}"`, suggest(id, known, advice)];
}

function auditFault({ audits, claimsByName, findings }: Project, slug: string, id: string): Fault {
  const audit = audits.find((each) => each.slug === slug);
  if (!audit)
    return missing(
      'audit',
      slug,
      audits.map((each) => each.slug),
      'Use the name of a folder of audits/.',
    );
  const ids = idsOnPage(audit);
  // An audit that does not parse is reported once, and not again at each link into it.
  if (!id || !audit.outline || ids.includes(id)) return undefined;
  const homeOf = (name: string): string | undefined =>
    (claimsByName.get(name) ?? findings.find((finding) => finding.id === name))?.audit;
  const what = CLAIM_ID.test(id) ? 'claim' : 'heading, follow-up or finding';
  const home = homeOf(id);
  if (home) return [`"${id}" is in the audit "${home}", not "${slug}"`, `Link to /audits/${home}/#${id}.`];
  const elsewhere = nearest(id, claimsByName.keys());
  const sections = audit.outline.targets.map((target) => target.id);
  const advice = elsewhere
    ? `Did you mean "/audits/${homeOf(elsewhere)}/#${elsewhere}"?`
    : what === 'claim' || sections.length === 0
      ? `Use an id from ${audit.file}, or link to the page alone.`
      : oneOf(sections);
  return [`the audit "${slug}" has no ${what} "${id}"`, suggest(id, ids, advice)];
}

function fixtureFault({ fixtures }: Project, query: URLSearchParams): Fault {
  const id = query.get('fixture');
  if (id === null) return undefined;
  const ids = fixtures.map(({ file }) => file.replace(FIXTURE_FILE, '$1/$2'));
  let runs = fixtures[ids.indexOf(id)]?.runs;
  if (!runs) return missing('fixture', id, ids, 'Name it as "<audit>/<name>".');
  for (const key of ['branch', 'mode'] as const) {
    const wanted = query.get(key);
    if (!wanted || runs.length === 0) continue;
    const choices = [...new Set(runs.flatMap((run) => run[key] ?? []))];
    const advice = choices.length > 0 ? oneOf(choices) : `Remove "${key}".`;
    if (!choices.includes(wanted)) return [`"${id}" has no ${key} "${wanted}"`, suggest(wanted, choices, advice)];
    runs = runs.filter((run) => run[key] === wanted);
  }
  return undefined;
}

function codeFault({ root, reader, files, code }: Project, file: string, id: string): Fault {
  const anchored = code.filter(({ anchors }) => anchors.length > 0).map((each) => each.file);
  if (!files.includes(file)) return missing('file', file, anchored, 'Give its path from the root of the project.');
  if (!anchored.includes(file) && (isOurs(root) || !isCodeFile(file)))
    return [`${file} has no anchor, and so no page`, 'Name the file in backticks, or tag its rule with @rule.'];
  if (!id) return undefined;
  const lines = reader.read(file).trimEnd().split('\n').length;
  const isLine = /^L[1-9]\d*$/.test(id) && Number(id.slice(1)) <= lines;
  return isLine ? undefined : [`${file} has no line "${id}"`, `Use #L1 to #L${lines}.`];
}

function manualFault({ manual }: Project, page: string, id: string): Fault {
  const headings = manual.get(page);
  const pages = [...manual.keys()].map((path) => path.replace('docs/', ''));
  if (!headings) return missing('page of the manual', page.replace('docs/', ''), pages, oneOf(pages));
  return id
    ? missing('heading', id, headings, headings.length ? oneOf(headings) : 'Link to the page alone.')
    : undefined;
}

/** Astro serves each file of these two folders under its own name. One with a [parameter] stands for many. */
function pageFault({ files }: Project, path: string): Fault {
  const pages = ['site/src/pages', 'site/public']
    .flatMap((folder) => listFiles(join(PACKAGE_ROOT, folder)))
    .map((file) => file.replace(/(^|\/)index\.astro$|\.(astro|ts)$/, ''));
  const serves = (page: string): boolean =>
    page === path || (page.includes('[') && path.startsWith(page.split('[')[0]));
  if (pages.some(serves)) return undefined;
  if (files.includes(path))
    return [`the site does not serve ${path}`, `Name it in backticks. Code is at /code/<file>/.`];
  const addresses = pages
    .filter((page) => !page.includes('['))
    .map((page) => (page.includes('.') ? `/${page}` : `/${page}/`));
  const advice = 'Link to an audit as /audits/<slug>/, and to another site with https://.';
  return [`the site has no page /${path}`, suggest(`/${path}/`, addresses, advice)];
}

function faultOf(project: Project, { path, query, fragment }: Address): Fault {
  const id = ON_EVERY_PAGE.includes(fragment) ? '' : fragment;
  const [section, ...below] = path.split('/');
  const { sources, claimsByName, audits } = project;
  if (section === 'audits' && below.length > 0) return auditFault(project, below.join('/'), id);
  if (section === 'code' && below.length > 0) return codeFault(project, below.join('/'), id);
  if (section === 'docs' && below.length > 0) return manualFault(project, path, id);
  if (section === 'things' && below.length > 0)
    return missing(
      'thing',
      below.join('/'),
      thingIds(project),
      'Use an id from /things/, or declare it in things.yaml.',
    );
  if (path === 'position' || path === 'sandbox') return fixtureFault(project, query);
  if (path === 'sources' && id && (sources.ids.length > 0 || sources.problems.length === 0))
    return missing('source', id, [...sources.ids, ...SOURCE_SECTIONS], `Add it to ${SOURCES_FILE}.`);
  if ((path === 'rules' || path === 'questions') && CLAIM_ID.test(id)) {
    const ids = audits.flatMap(({ claims, faultyIds }) => [...claims.map((claim) => claim.id), ...faultyIds]);
    const renamed = claimsByName.get(id)?.id;
    if (renamed && renamed !== id) return [`that page knows "${id}" only by its id`, `Link to /${path}/#${renamed}.`];
    return missing('claim', id, ids, "Link to a claim on its audit's page.");
  }
  // That page also has ids for its lists and for marked claims.
  if (path === 'findings' && id && !id.startsWith('list-') && !claimsByName.has(id)) {
    const ids = project.findings.map((finding) => finding.id);
    return missing('finding', id, ids, 'Link to the page alone.') ?? pageFault(project, path);
  }
  return pageFault(project, path);
}

export function brokenLinks(project: Project): Problem[] {
  return project.audits.flatMap(({ slug, file, outline }) => {
    // Several references may share one definition.
    const links = new Map(outline?.links.map((link) => [`${link.line} ${link.url}`, link]));
    return [...links.values()].flatMap(({ url, line }) => {
      const address = addressOf(url, slug);
      const fault = address && faultOf(project, address);
      if (!fault) return [];
      return {
        file,
        line,
        code: 'broken-link',
        message: `The link to ${url} is broken: ${fault[0]}.`,
        suggestion: fault[1],
      };
    });
  });
}

/** A link could reach only the first of the two. */
export function repeatedIds({ audits }: Project): Problem[] {
  return audits.flatMap(({ file, outline }) =>
    (outline?.targets ?? []).flatMap((target, index, targets) => {
      const { id, line, what } = target;
      const first = targets.slice(0, index).find((other) => other.id === id);
      // Two findings are reported wherever they stand, and a ruling may be compared twice.
      if (first?.what === what && (what === 'finding' || what === 'comparison')) return [];
      const owner = first
        ? `the ${first.what} at line ${first.line}`
        : AUDIT_SECTIONS.includes(id) && 'a section that the site adds';
      if (!owner) return [];
      const message = `The id "${id}" of this ${what} is also that of ${owner}.`;
      const suggestion =
        what === 'heading' ? 'Reword the heading, since its id is made from its words.' : 'Give it a new id.';
      return { file, line, code: 'duplicate-id', message, suggestion };
    }),
  );
}

/** Where each claim is linked from, by its id. */
export function linksToClaims({ audits, claimsByName }: Project): Map<string, ClaimReport['linkedFrom']> {
  const linked = new Map<string, ClaimReport['linkedFrom']>();
  for (const { slug, outline } of audits) {
    for (const { url, claim } of outline?.links ?? []) {
      const { path = '', fragment = '' } = addressOf(url, slug) ?? {};
      const to = claimsByName.get(fragment);
      if (!to || to.id === claim || ![`audits/${to.audit}`, 'rules', 'questions'].includes(path)) continue;
      const known = linked.get(to.id) ?? [];
      if (!known.some((from) => from.audit === slug && from.claim === claim))
        linked.set(to.id, [...known, { audit: slug, claim }]);
    }
  }
  return linked;
}
