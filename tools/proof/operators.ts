import { ts } from 'ts-morph';
import { whole, type Mutation } from './mutation.ts';
import { slipsAt } from './slips.ts';
import { calleeOf, onlyNarrates } from './wording.ts';

const BOUNDARIES: Record<string, string> = { '<': '<=', '<=': '<', '>': '>=', '>=': '>' };
const NEGATIONS: Record<string, string> = {
  '<': '>=',
  '<=': '>',
  '>': '<=',
  '>=': '<',
  '===': '!==',
  '!==': '===',
  '==': '!=',
  '!=': '==',
};
const ARITHMETIC: Record<string, string> = {
  '+': '-',
  '-': '+',
  '*': '/',
  '/': '*',
  '%': '*',
  '+=': '-=',
  '-=': '+=',
  '*=': '/=',
  '/=': '*=',
};
const OPPOSITES = new Map(
  [
    ['min', 'max'],
    ['floor', 'ceil'],
    ['some', 'every'],
  ].flatMap(([a, b]): [string, string][] => [
    [a, b],
    [b, a],
  ]),
);
const TAKES_PREDICATE = /^(filter|find|findLast|findIndex|some|every)$/;
const PREDICATE = /^(includes|has|(is|has|may|can)[A-Z]\w*)$/;

function bare(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node) ? bare(node.expression) : node;
}

function wrapped(node: ts.Node): ts.Node {
  return ts.isParenthesizedExpression(node.parent) ? wrapped(node.parent) : node;
}

function operatorOf(node: ts.Node): string {
  return ts.isBinaryExpression(node) ? node.operatorToken.getText() : '';
}

function isCondition(inner: ts.Node): boolean {
  const node = wrapped(inner);
  const { parent } = node;
  if (ts.isIfStatement(parent)) return parent.expression === node;
  if (ts.isConditionalExpression(parent)) return parent.condition === node;
  return (
    ts.isArrowFunction(parent) &&
    parent.body === node &&
    !ts.isBlock(node) &&
    TAKES_PREDICATE.test(calleeOf(parent.parent))
  );
}

/** The statements of the function whose body holds this one directly, leaving out those that only narrate. */
function bodyAround(statement: ts.Node): ts.Node[] {
  const { parent } = statement;
  return ts.isBlock(parent) && ts.isFunctionLike(parent.parent)
    ? parent.statements.filter((each) => !onlyNarrates(each))
    : [];
}

function isWholeBody(statement: ts.Node): boolean {
  return bodyAround(statement).length === 1;
}

/** An emptied function shows only that it was called, which `executed` says already. */
function empties(condition: ts.Node, value: string): boolean {
  const { parent } = wrapped(condition);
  if (!ts.isIfStatement(parent) || parent.elseStatement) return false;
  if (value === 'false') return isWholeBody(parent);
  const [first] = ts.isBlock(parent.thenStatement) ? parent.thenStatement.statements : [parent.thenStatement];
  return bodyAround(parent)[0] === parent && first !== undefined && ts.isReturnStatement(first) && !first.expression;
}

/** A condition is forced each way, and each term of an `&&` or an `||` is left out in turn. */
function conditions(node: ts.Node): Mutation[] {
  const own = operatorOf(node);
  if (isCondition(node)) {
    const values = own === '&&' ? ['false'] : own === '||' ? ['true'] : ['true', 'false'];
    return values.filter((value) => !empties(node, value)).map((value) => whole(node, value));
  }
  const { parent } = wrapped(node);
  const outer = operatorOf(parent);
  if (!ts.isExpression(node) || (own && outer === own)) return [];
  if (outer === '&&' || outer === '||') return [whole(node, String(outer === '&&'))];
  if (outer === '??') {
    const isLast = bare((parent as ts.BinaryExpression).right) === node && operatorOf(wrapped(parent).parent) !== '??';
    return ts.isCallExpression(node) && !isLast ? [whole(node, 'undefined')] : [];
  }
  if (ts.isPrefixUnaryExpression(node) && node.operator === ts.SyntaxKind.ExclamationToken)
    return [whole(node, node.operand.getText())];
  return PREDICATE.test(calleeOf(node)) && !ts.isPrefixUnaryExpression(parent) && !ts.isExpressionStatement(parent)
    ? [whole(node, `!${node.getText()}`)]
    : [];
}

function operators(node: ts.Node): Mutation[] {
  if (ts.isBinaryExpression(node)) {
    // A condition is forced both ways already, and its negation would be a kill for nothing.
    const tables = [BOUNDARIES, ARITHMETIC, ...(isCondition(node) ? [] : [NEGATIONS])];
    return tables
      .flatMap((table) => table[operatorOf(node)] ?? [])
      .map((text) => ({ scope: node, target: node.operatorToken, text }));
  }
  const opposite = OPPOSITES.get(calleeOf(node));
  if (!opposite || !ts.isCallExpression(node) || !ts.isPropertyAccessExpression(node.expression)) return [];
  return [{ scope: node, target: node.expression.name, text: opposite }];
}

function constants(node: ts.Node): Mutation[] {
  if ((node.parent as ts.NamedDeclaration).name === node) return [];
  if (ts.isNumericLiteral(node)) return [whole(node, String(Number(node.text) + 1))];
  if (node.kind === ts.SyntaxKind.TrueKeyword) return [whole(node, 'false')];
  return node.kind === ts.SyntaxKind.FalseKeyword ? [whole(node, 'true')] : [];
}

function droppedStatement(node: ts.Node): Mutation[] {
  if (!ts.isExpressionStatement(node) || isWholeBody(node)) return [];
  // A directive, such as 'use strict'.
  if (ts.isStringLiteral(node.expression)) return [];
  // Dropping all that an `if` guards is the same as forcing its condition.
  const arm = ts.isBlock(node.parent) && node.parent.statements.length === 1 ? node.parent : node;
  if (ts.isIfStatement(arm.parent) && !arm.parent.elseStatement) return [];
  return [{ scope: node.expression, target: node, text: ts.isBlock(node.parent) ? '' : '{}' }];
}

/** The small changes that can be made at one node. */
export function changesAt(node: ts.Node): Mutation[] {
  if (ts.isParenthesizedExpression(node)) return [];
  return [conditions, operators, constants, droppedStatement, slipsAt].flatMap((changes) => changes(node));
}
