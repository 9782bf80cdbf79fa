import type { Nodes, Root } from 'mdast';
import type { Mode } from '../../engine/staging/index.ts';
import type { Finding, FollowUp } from '../report/history.ts';
import type { Citation, Claim, FrontMatter, Needs, Problem, Reading } from '../report/types.ts';
import { AUDIT_FILE, type Mention } from './ids.ts';
import { isElement, lineOfNode, lineOfProp, parseMdx, propsOf, textOf, type Element } from './mdx.ts';
import { outlineOf, type Outline } from './outline.ts';
import {
  claimPropsSchema,
  comparePropsSchema,
  findingPropsSchema,
  followUpPropsSchema,
  frontMatterSchema,
  positionPropsSchema,
  readingPropsSchema,
} from './schemas.ts';
import { oneOf, suggest } from './suggest.ts';
import { validate } from './validate.ts';
import { parseYaml } from './yaml.ts';

/** A `<Position>` or `<Compare>`; `id` is its fixture. */
export interface Embed extends Mention {
  mode: Mode | null;
  seat: string | null;
  branch: string | null;
  compares?: { ruling: string; readings: string[] };
}

/** A `<Reading>` as written: `text` is the audit's own part, and `playable` is null unless it is marked false. */
export interface WrittenReading extends Reading {
  line: number;
}

export interface WrittenClaim extends Claim {
  readings: WrittenReading[];
}

export interface ParsedAudit {
  slug: string;
  file: string;
  frontMatter: FrontMatter | null;
  claims: WrittenClaim[];
  /** Claims that are written but faulty, so that one mistake is not reported again at each use. */
  faultyIds: string[];
  followUps: FollowUp[];
  findings: Finding[];
  /** A finding's probe included. */
  embeds: Embed[];
  /** The audits that it supplements or replaces. */
  auditMentions: Mention[];
  sourceMentions: Mention[];
  /** The factions and modules that `needs` names. */
  packMentions: Mention[];
  /** Null if it does not parse. */
  outline: Outline | null;
  problems: Problem[];
}

/** What lies around a node. `readings` collects those of the claim, if there is one. */
interface Within {
  followUp: FollowUp | null;
  readings: WrittenReading[] | null;
}

const COMPONENTS = ['Claim', 'Reading', 'Position', 'Compare', 'FollowUp', 'Finding'];

function complain(audit: ParsedAudit, line: number, message: string, suggestion: string, code = 'invalid-audit'): void {
  audit.problems.push({ file: audit.file, line, code, message, suggestion });
}

function mentionSources(audit: ParsedAudit, element: Element, prop: string, ids: readonly string[]): void {
  audit.sourceMentions.push(...ids.map((id) => ({ id, file: audit.file, line: lineOfProp(element, prop) })));
}

function mentionPacks(audit: ParsedAudit, line: number, needs: Needs = []): void {
  audit.packMentions.push(...needs.flat().map((id) => ({ id, file: audit.file, line })));
}

function toCitation(text: string): Citation {
  const [source, ...locator] = text.split('#');
  return { source: source.trim(), locator: locator.join('#').trim() || null };
}

function readFrontMatter(audit: ParsedAudit, { children: [first] }: Root): FrontMatter | undefined {
  const { file, problems } = audit;
  const yaml = parseYaml(file, first?.type === 'yaml' ? first.value : '', problems, first?.type === 'yaml' ? 1 : 0);
  if (!yaml) return undefined;
  const written = { file, name: 'the front matter', code: 'invalid-audit', data: yaml.data ?? {}, lineOf: yaml.lineOf };
  const frontMatter = validate(frontMatterSchema, written, problems);
  if (frontMatter?.date === null && frontMatter.kind !== 'imported')
    complain(audit, yaml.lineOf(['date']), 'Only an imported audit may have no date.', 'Give the day of writing.');
  mentionPacks(audit, yaml.lineOf(['needs']), frontMatter?.needs);
  for (const key of ['supplements', 'replaces'] as const)
    audit.auditMentions.push(...(frontMatter?.[key] ?? []).map((id) => ({ id, file, line: yaml.lineOf([key]) })));
  return frontMatter;
}

function checkClaim(audit: ParsedAudit, { id, line, text, basis, citations, readings }: WrittenClaim): void {
  if (text === '') complain(audit, line, `The claim "${id}" says nothing.`, 'State the rule between its tags.');
  if ((basis === 'printed' || basis === 'faq') && citations.length === 0) {
    const suggestion = `Add sources={['source-id#page']}, or choose a basis that needs none, such as "policy".`;
    complain(audit, line, `The ${basis} claim "${id}" cites no source.`, suggestion, 'unsourced-claim');
  }
  for (const reading of readings) {
    if (reading.id === null || readings.find((other) => other.id === reading.id) === reading) continue;
    const message = `The claim "${id}" has two readings "${reading.id}".`;
    complain(audit, reading.line, message, 'Join their holders in one, or give one a new id.', 'duplicate-id');
  }
  const defaults = readings.filter((reading) => reading.default).length;
  if (defaults > 1 || (basis === 'unresolved' && defaults === 0)) {
    const message = `The ${basis} claim "${id}" has ${defaults || 'no'} default readings.`;
    complain(audit, line, message, 'Mark exactly one <Reading> as "default": the one that the engine follows.');
  }
}

function placeInTime({ frontMatter }: ParsedAudit, followUp: FollowUp | null): Pick<Claim, 'written' | 'followUp'> {
  return { written: followUp?.date ?? frontMatter?.date ?? '', followUp: followUp?.id ?? null };
}

function readClaim(audit: ParsedAudit, element: Element, followUp: FollowUp | null): void {
  const { file, slug, problems } = audit;
  const props = propsOf(file, element, claimPropsSchema, problems);
  const before = problems.length;
  const readings: WrittenReading[] = [];
  for (const child of element.children) visit(audit, child, { followUp, readings });
  if (!props) {
    const id = element.attributes.find((each) => 'name' in each && each.name === 'id')?.value;
    if (typeof id === 'string') audit.faultyIds.push(id);
    return;
  }
  const { sources, needs: own, ...rest } = props;
  const declared = own ?? audit.frontMatter?.needs ?? [];
  const needs = rest.module ? [[rest.module], ...declared.filter((packs) => packs.join() !== rest.module)] : declared;
  mentionPacks(audit, lineOfProp(element, 'needs'), own);
  mentionPacks(audit, lineOfProp(element, 'without'), [rest.without]);
  const citations = sources.map(toCitation);
  const claim = {
    ...rest,
    ...placeInTime(audit, followUp),
    said: followUp?.said ?? null,
    because: rest.because ?? followUp?.reason ?? null,
    needs,
    audit: slug,
    file,
    line: lineOfNode(element),
    text: textOf(element),
    citations,
    readings,
  };
  audit.claims.push(claim);
  mentionSources(
    audit,
    element,
    'sources',
    citations.map(({ source }) => source),
  );
  mentionSources(audit, element, 'agrees', claim.agrees);
  if (problems.length === before) checkClaim(audit, claim);
}

function readFollowUp(audit: ParsedAudit, element: Element): void {
  const props = propsOf(audit.file, element, followUpPropsSchema, audit.problems);
  const followUp = props ? { ...props, file: audit.file, line: lineOfNode(element) } : null;
  if (followUp) audit.followUps.push(followUp);
  mentionSources(audit, element, 'source', props?.source ? [props.source] : []);
  for (const child of element.children) visit(audit, child, { followUp, readings: null });
}

function readFinding(audit: ParsedAudit, element: Element, within: Within): void {
  const { file, slug, problems } = audit;
  const line = lineOfNode(element);
  const props = propsOf(file, element, findingPropsSchema, problems);
  for (const child of element.children) visit(audit, child, within);
  if (!props) return;
  const text = textOf(element);
  const { date, ...rest } = props;
  const { written, followUp } = placeInTime(audit, within.followUp);
  audit.findings.push({ ...rest, written: date ?? written, followUp, text, audit: slug, file, line });
  audit.embeds.push({ id: props.probe, mode: null, seat: null, branch: null, file, line });
  mentionSources(audit, element, 'foundIn', props.foundIn ? [props.foundIn] : []);
  if (text === '') complain(audit, line, `The finding "${props.id}" says nothing.`, 'Describe it between its tags.');
}

function readElement(audit: ParsedAudit, element: Element, within: Within): void {
  const { readings, followUp } = within;
  const { file, problems } = audit;
  const line = lineOfNode(element);
  const name = element.name ?? '';
  if (name === 'Position') {
    const props = propsOf(file, element, positionPropsSchema, problems);
    if (props)
      audit.embeds.push({ id: props.fixture, mode: props.mode, seat: props.seat, branch: props.branch, file, line });
  } else if (name === 'Compare') {
    const props = propsOf(file, element, comparePropsSchema, problems);
    if (!props) return;
    const { fixture, mode, seat, ...compares } = props;
    audit.embeds.push({ id: fixture, mode, seat, branch: null, compares, file, line });
  } else if (name === 'Reading') {
    if (!readings) return complain(audit, line, 'This <Reading> belongs to no claim.', 'Move it inside a <Claim>.');
    const props = propsOf(file, element, readingPropsSchema, problems);
    if (props) readings.push({ ...props, playable: props.playable ?? null, words: null, text: textOf(element), line });
    mentionSources(audit, element, 'holders', props?.holders ?? []);
  } else if (name === 'Claim') {
    if (readings) complain(audit, line, 'This <Claim> is inside another.', 'Close the one before it first.');
    readClaim(audit, element, followUp);
  } else if (name === 'FollowUp') {
    if (readings || followUp)
      complain(audit, line, 'This <FollowUp> is inside a claim or another follow-up.', 'Close that one first.');
    readFollowUp(audit, element);
  } else if (name === 'Finding') {
    if (readings) complain(audit, line, 'This <Finding> is inside a claim.', 'Close the claim first.');
    readFinding(audit, element, within);
  } else {
    complain(audit, line, `There is no component <${name}>.`, suggest(name, COMPONENTS, oneOf(COMPONENTS)));
  }
}

function visit(audit: ParsedAudit, node: Nodes, within: Within): void {
  if (
    isElement(node) &&
    /^([A-Z]|(claim|reading|position|compare|follow-?up|followUp|finding)$)/.test(node.name ?? '')
  ) {
    readElement(audit, node, within);
  } else if (node.type === 'mdxjsEsm') {
    const suggestion = `Remove it: ${COMPONENTS.join(', ')} are supplied. If it is prose, start the line with another word.`;
    complain(audit, lineOfNode(node), 'An audit may not import or export.', suggestion);
  } else if (node.type === 'mdxFlowExpression' || node.type === 'mdxTextExpression') {
    if (!node.data?.estree?.body.length) return;
    complain(audit, lineOfNode(node), `{${node.value}} would be run as code.`, 'Put it in backticks, or write \\{.');
  } else if ('children' in node) {
    for (const child of node.children) visit(audit, child, within);
  }
}

export function parseAudit(file: string, text: string): ParsedAudit {
  const slug = file.replace(AUDIT_FILE, '$1');
  const audit: ParsedAudit = {
    slug,
    file,
    frontMatter: null,
    claims: [],
    faultyIds: [],
    followUps: [],
    findings: [],
    embeds: [],
    auditMentions: [],
    sourceMentions: [],
    packMentions: [],
    outline: null,
    problems: [],
  };
  const tree = parseMdx(file, text, audit.problems);
  if (tree) {
    audit.frontMatter = readFrontMatter(audit, tree) ?? null;
    audit.outline = outlineOf(tree, audit.frontMatter?.kind === 'imported');
    visit(audit, tree, { followUp: null, readings: null });
  } else {
    audit.faultyIds = [...text.matchAll(/<Claim\s[^>]*?\bid="([^"]+)"/g)].map(([, id]) => id);
  }
  return audit;
}
