import { ts } from 'ts-morph';
import { nameOf, walk } from '../anchors/syntax.ts';

/** Properties and constants that hold words for people, or the list of what an event discloses. */
const WORDING_NAMES = new Set(['label', 'title', 'summary', 'names', 'message', 'intent', 'reveals']);
/** By the name of a call: the first of its arguments that only words it. A private event's audience is a rule. */
const WORDING_FROM = new Map([
  ['announce', 0],
  ['tell', 0],
  ['tellOnly', 1],
  ['illegal', 1],
]);
/** By the name of a public event: how many arguments it has when it discloses nothing. */
const PLAIN_EVENTS = new Map([
  ['announce', 1],
  ['tell', 2],
]);

export function calleeOf(node: ts.Node): string {
  if (!ts.isCallExpression(node)) return '';
  return ts.isIdentifier(node.expression) ? node.expression.text : (nameOf(node.expression) ?? '');
}

/** Text with a space in it is prose; ids have none. */
function isProse(node: ts.Node): boolean {
  if (ts.isParenthesizedExpression(node)) return isProse(node.expression);
  if (ts.isConditionalExpression(node)) return isProse(node.whenTrue) || isProse(node.whenFalse);
  if (ts.isStringLiteralLike(node)) return node.text.includes(' ');
  if (!ts.isTemplateExpression(node)) return false;
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)].some(({ text }) => text.includes(' '));
}

/** A statement that does no more than tell the table what has happened. */
export function onlyNarrates(node: ts.Node): boolean {
  if (ts.isBlock(node)) return node.statements.length > 0 && node.statements.every(onlyNarrates);
  if (ts.isIfStatement(node)) return [node.thenStatement, node.elseStatement].every((arm) => !arm || onlyNarrates(arm));
  if (ts.isForOfStatement(node)) return onlyNarrates(node.statement);
  if (!ts.isExpressionStatement(node) || !ts.isCallExpression(node.expression)) return false;
  return node.expression.arguments.length === PLAIN_EVENTS.get(calleeOf(node.expression));
}

function onlyFeedsWording(declaration: ts.VariableDeclaration): boolean {
  const scope = declaration.parent.parent.parent;
  if (!ts.isIdentifier(declaration.name) || !ts.isBlock(scope)) return false;
  const { text } = declaration.name;
  const uses: ts.Node[] = [];
  walk(
    scope,
    (node) => void (ts.isIdentifier(node) && node.text === text && node.pos >= declaration.end && uses.push(node)),
  );
  const inWording = (use: ts.Node): boolean => use !== scope && (isWording(use) || inWording(use.parent));
  return uses.length > 0 && uses.every(inWording);
}

/** Whether a node only words an event, a label or a message. Such code is not the rule, so it is not mutated. */
export function isWording(node: ts.Node): boolean {
  const { parent } = node;
  if (isProse(node) || onlyNarrates(node) || ts.isThrowStatement(node)) return true;
  if (ts.isCallExpression(parent)) {
    const place = parent.arguments.indexOf(node as ts.Expression);
    if (place >= (WORDING_FROM.get(calleeOf(parent)) ?? Infinity)) return true;
  }
  if (ts.isVariableDeclaration(node)) return nameOf(node) === 'reveals' || onlyFeedsWording(node);
  return (ts.isPropertyAssignment(node) || ts.isMethodDeclaration(node)) && WORDING_NAMES.has(nameOf(node) ?? '');
}

/** The same for another project, whose names mean nothing here, and whose strings may be its results. */
export function isMessage(node: ts.Node): boolean {
  return ts.isThrowStatement(node) || isLogging(node);
}

function isLogging(node: ts.Node): boolean {
  if (ts.isBlock(node)) return node.statements.length > 0 && node.statements.every(isLogging);
  if (ts.isIfStatement(node)) return [node.thenStatement, node.elseStatement].every((arm) => !arm || isLogging(arm));
  return ts.isExpressionStatement(node) && node.getText().startsWith('console.');
}
