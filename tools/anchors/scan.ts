import { ts } from 'ts-morph';
import { CLAIM_ID, OTHER_LANGUAGE, type Mention } from '../catalog/ids.ts';
import type { Anchor, Place, Problem } from '../report/types.ts';
import { fingerprint } from './fingerprint.ts';
import { readOtherLanguage } from './other-languages.ts';
import { lineAt, parseCode, nameOf, propertyOf, walk } from './syntax.ts';
import { anchorsOf, canAnchor, bodiesOf, findTagged, symbolOf, type Tagged } from './tags.ts';
import { isTestFile, isTestPath } from './test-files.ts';
import { importsOf, readTitles } from './titled-tests.ts';

export interface TaggedAnchor {
  anchor: Anchor;
  /** What its probe reports. */
  key: string;
  claims: string[];
}

/** A test or suite whose title or `meta` names claims, as written; those that it computes are left out. */
export interface DeclaredTest extends Place {
  name: string;
  claims: string[];
  /** In another language: it is a class, and its claims are those of every test within. */
  isClass?: boolean;
  /** In another language: where else its file declares this name, as `Outer.Inner` or, outside a class, ''. */
  namesakes?: string[];
}

/** What a call of `defineRuling` says in plain strings. */
export interface ScannedRuling extends Place {
  id: string;
  /** The words of each, by id; empty where they are computed. */
  readings: Record<string, string>;
  /** Null if it depends on the game. */
  default: string | null;
}

export interface ScannedFile {
  file: string;
  anchors: TaggedAnchor[];
  tests: DeclaredTest[];
  /** Set for a test, and for a file that imports a test runner. */
  imports?: string[];
  /** Set if a test's claims are known only by running it: the strings in the file that may be among them. */
  computedClaims?: Mention[];
  /** Ids in tags, and in tests' titles and `meta`. */
  claimMentions: Mention[];
  /** Strings in the engine that have the shape of a claim id, as events and refusals cite. */
  idLikeStrings: Mention[];
  rulings: ScannedRuling[];
  problems: Problem[];
}

/** Where a declaration stands, and by what name. */
export function locate(file: string, node: ts.Node): Pick<Anchor, 'file' | 'line' | 'symbol'> {
  return { file, symbol: symbolOf(node), line: lineAt(node.getSourceFile(), node.getStart()) };
}

function toAnchor(file: string, source: ts.SourceFile, node: ts.Node): Anchor {
  const place = locate(file, node);
  const endLine = lineAt(source, node.end);
  const lines = source.text.split('\n').slice(place.line - 1, endLine);
  const indent = new RegExp(`^\\s{0,${lines[0].search(/\S/)}}`);
  const excerpt = lines.map((line) => line.replace(indent, '')).join('\n');
  return { ...place, endLine, excerpt, fingerprint: fingerprint(node), executable: bodiesOf(node).length > 0 };
}

function readTags(scanned: ScannedFile, source: ts.SourceFile, { node, tags }: Tagged, key = ''): void {
  const { file } = scanned;
  const complain = (line: number, message: string, suggestion: string): void => {
    scanned.problems.push({ file, line, code: 'misplaced-tag', message, suggestion });
  };
  const named = tags.filter(({ id }) => id !== '');
  for (const { id, line } of tags) {
    if (id === '') complain(line, 'This @rule tag names no claim.', 'Write the id after it, on the same line.');
    else scanned.claimMentions.push({ id, file, line });
  }
  if (isTestPath(file) || isTestFile(scanned)) {
    complain(
      tags[0].line,
      'A test cannot be an anchor.',
      "Put @rule ID in the test's title, or { meta: { claims: ['id'] } } in a Vitest test's options.",
    );
  } else if (!canAnchor(node)) {
    complain(
      tags[0].line,
      'This @rule tag is on nothing that can be an anchor.',
      'Move it to a function, a const, a method or a property.',
    );
  } else if (named.length > 0) {
    scanned.anchors.push({ anchor: toAnchor(file, source, node), key, claims: named.map(({ id }) => id) });
  }
}

function mention(file: string, node: ts.StringLiteralLike): Mention {
  return { id: node.text, file, line: lineAt(node.getSourceFile(), node.getStart()) };
}

/** Whether a node may give a test claims that cannot be read where they stand. */
function hidesClaims(node: ts.Node): boolean {
  const meta = propertyOf(node, 'meta');
  const list = propertyOf(meta, 'claims');
  if (list) return !ts.isArrayLiteralExpression(list) || !list.elements.every(ts.isStringLiteralLike);
  if (!ts.isCallExpression(node) || node.arguments.length < 2) return false;
  const callee = node.expression.getText();
  if (!/^(test|it|describe|suite)\b/.test(callee)) return false;
  const isOpaque = (value: ts.Node): boolean =>
    !ts.isObjectLiteralExpression(value) || value.properties.some(ts.isSpreadAssignment);
  const [, options, body] = node.arguments;
  if (ts.isFunctionLike(options) || (!body && !/\.(todo|skip)\b/.test(callee))) return false;
  const written = propertyOf(options, 'meta');
  return isOpaque(options) || (written !== undefined && isOpaque(written));
}

function readComputed(scanned: ScannedFile, source: ts.SourceFile): void {
  const ids: Mention[] = [];
  let computes = false;
  walk(source, (node) => {
    computes ||= hidesClaims(node);
    if (ts.isStringLiteralLike(node) && CLAIM_ID.test(node.text)) ids.push(mention(scanned.file, node));
  });
  if (computes) scanned.computedClaims = ids;
}

function readTests(scanned: ScannedFile, source: ts.SourceFile): void {
  const { file } = scanned;
  readComputed(scanned, source);
  readTitles(scanned, source);
  walk(source, (node) => {
    const list = propertyOf(propertyOf(node, 'meta'), 'claims');
    if (!list) return;
    const elements: readonly ts.Node[] = ts.isArrayLiteralExpression(list) ? list.elements : [];
    const mentions = elements.filter(ts.isStringLiteralLike).map((element) => mention(file, element));
    scanned.claimMentions.push(...mentions);
    const title = ts.isCallExpression(node.parent) ? node.parent.arguments[0] : node;
    const name = ts.isStringLiteralLike(title) ? title.text : file;
    scanned.tests.push({
      file,
      line: lineAt(source, node.parent.getStart()),
      name,
      claims: mentions.map(({ id }) => id),
    });
  });
}

function stringOf(node: ts.Node | undefined): string | undefined {
  return node && ts.isStringLiteralLike(node) ? node.text : undefined;
}

function readRuling(scanned: ScannedFile, spec: ts.Node | undefined): void {
  const [id, readings, usual] = ['id', 'readings', 'default'].map((name) => propertyOf(spec, name));
  if (!id || !ts.isStringLiteralLike(id)) return;
  const names = readings && ts.isObjectLiteralExpression(readings) ? readings.properties.map(nameOf) : [];
  const words = names.flatMap((name) => (name ? [[name, stringOf(propertyOf(readings, name)) ?? '']] : []));
  scanned.rulings.push({
    ...mention(scanned.file, id),
    readings: Object.fromEntries(words) as ScannedRuling['readings'],
    default: stringOf(usual && ts.isArrowFunction(usual) ? usual.body : undefined) ?? null,
  });
}

function readEngine(scanned: ScannedFile, source: ts.SourceFile): void {
  const rulingIds = new Set<ts.Node | undefined>();
  walk(source, (node) => {
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression) && node.expression.text === 'defineRuling') {
      rulingIds.add(propertyOf(node.arguments[0], 'id'));
      readRuling(scanned, node.arguments[0]);
    }
    if (!ts.isStringLiteralLike(node) || rulingIds.has(node)) return;
    if (CLAIM_ID.test(node.text)) scanned.idLikeStrings.push(mention(scanned.file, node));
  });
}

export function scanFile(file: string, text: string): ScannedFile {
  const scanned: ScannedFile = {
    file,
    anchors: [],
    tests: [],
    claimMentions: [],
    idLikeStrings: [],
    rulings: [],
    problems: [],
  };
  if (OTHER_LANGUAGE.test(file)) {
    readOtherLanguage(scanned, text);
    return scanned;
  }
  const source = parseCode(file, text);
  if (isTestPath(file) || /['"](node:test|vitest)['"]/.test(text)) scanned.imports = importsOf(source);
  const keys = new Map(anchorsOf(file, source).map(({ node, key }) => [node, key]));
  for (const tagged of findTagged(source)) readTags(scanned, source, tagged, keys.get(tagged.node));
  if (isTestFile(scanned)) readTests(scanned, source);
  else if (file.startsWith('engine/')) readEngine(scanned, source);
  return scanned;
}
