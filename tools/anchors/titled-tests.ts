// Tests that name their claims by `@rule ID` in a title.
import { ts } from 'ts-morph';
import { CLAIM_ID, type Mention } from '../catalog/ids.ts';
import type { ScannedFile } from './scan.ts';
import { lineAt, walk } from './syntax.ts';
import { claimsInTitle } from './titles.ts';

const TEST_CALL = /^(\w+\.)?[xf]?(test|it|describe|suite|context|specify)\b/;
/** Stands in a title for a part that is known only by running it. */
export const COMPUTED = '${…}';
const COMPUTED_ID = /@rule:?\s+[\w.-]*[$%]/g;

/** What a file imports or requires. */
export function importsOf(source: ts.SourceFile): string[] {
  const names: string[] = [];
  walk(source, (node) => {
    const isLoad = ts.isCallExpression(node) && /^(require|import)$/.test(node.expression.getText());
    const isStatic =
      (ts.isImportDeclaration(node) && !node.importClause?.isTypeOnly) ||
      (ts.isExportDeclaration(node) && !node.isTypeOnly);
    const name = isLoad
      ? node.arguments[0]
      : isStatic
        ? node.moduleSpecifier
        : ts.isExternalModuleReference(node) && node.expression;
    if (name && ts.isStringLiteralLike(name)) names.push(name.text);
  });
  return [...new Set(names)];
}

function titleOf(node: ts.Node): string {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isTemplateExpression(node))
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)].map(({ text }) => text).join(COMPUTED);
  const isSum = ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken;
  return isSum ? titleOf(node.left) + titleOf(node.right) : COMPUTED;
}

/** A call with a body, or one that needs none. `/x/.test('…')` is neither. */
function isTestCall({ expression, arguments: [title, ...rest] }: ts.CallExpression): boolean {
  if (!title) return false;
  const callee = expression.getText();
  if (rest.length === 0) return TEST_CALL.test(callee) && /^(test|it)$|\.(todo|skip)$/.test(callee);
  return TEST_CALL.test(callee) || (ts.isIdentifier(expression) && ts.isFunctionLike(rest.at(-1)));
}

export function readTitles(scanned: ScannedFile, source: ts.SourceFile): void {
  if (!source.text.includes('@rule')) return;
  const { file } = scanned;
  const titles = new Set<ts.Node>();
  const [loose, ids]: Mention[][] = [[], []];
  let [computesId, computesTitle] = [false, false];
  walk(source, (node) => {
    const place = (): Omit<Mention, 'id'> => ({ file, line: lineAt(source, node.getStart()) });
    if (ts.isStringLiteralLike(node) && !titles.has(node)) {
      if (CLAIM_ID.test(node.text)) ids.push({ id: node.text, ...place() });
      else if (!/\/\*|\n/.test(node.text)) loose.push(...claimsInTitle(node.text).map((id) => ({ id, ...place() })));
    }
    if (!ts.isCallExpression(node) || !isTestCall(node)) return;
    const [title] = node.arguments;
    const name = titleOf(title);
    titles.add(title);
    const written = name.replace(COMPUTED_ID, '');
    computesId ||= written !== name;
    computesTitle ||= name.includes(COMPUTED) || /\.(each|for)\b/.test(node.expression.getText());
    const claims = claimsInTitle(written);
    if (claims.length === 0) return;
    scanned.claimMentions.push(...claims.map((id) => ({ id, file, line: lineAt(source, title.getStart()) })));
    scanned.tests.push({ ...place(), name, claims });
  });
  if (computesId || (computesTitle && loose.length > 0))
    scanned.computedClaims = [...(scanned.computedClaims ?? []), ...loose, ...ids];
}
