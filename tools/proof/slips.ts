// Mutants that go wrong as rules code does: the wrong seat, the wrong time, only the first, or one left off a list.
import { ts } from 'ts-morph';
import { PHASES } from '../../engine/internal.ts';
import { nameOf, walk } from '../anchors/syntax.ts';
import { whole, type Mutation } from './mutation.ts';
import { calleeOf } from './wording.ts';

/** What the engine calls a variable that holds a seat. */
const SEAT_NAMES = new Set(
  `seat ally payer payee buyer seller bidder opponent aggressor defender winner loser owner holder occupier caller
  entrant actor victim recipient beneficiary partner rival invader native betrayed captor reviver`.split(/\s+/),
);
const OTHER_SIDE: Record<string, string> = { aggressor: 'defender', defender: 'aggressor' };
/** Calls whose last argument is a seat, and what each gives if it forgets to look past that seat. */
const SEAT_ITSELF: Record<string, (seat: string) => string> = {
  allyOf: (seat) => seat,
  opponentOf: (seat) => seat,
  sideOf: (seat) => `[${seat}]`,
};

/** A lifetime, and the one that a slip would give. */
const LIFETIMES: Record<string, string> = {
  game: 'turn',
  turn: 'game',
  phase: 'game',
  nexus: 'phase',
  hazard: 'phase',
  auction: 'phase',
  battle: 'phase',
  mover: 'phase',
  move: 'mover',
};
export const DEFINES_EFFECT = /^define(Effect|Tally|Tries)$/;
const TAKES_LIFETIME = /^(define(Effect|Tally|Tries)|denyPower|lasting)$/;

/** A longer list is a table, which a test of its own checks. */
const LONGEST_LIST = 8;

/** Whether a name is handed on as a value: to a call, as an index or in an object. */
function isHandedOn(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isCallExpression(parent)) return parent.expression !== node;
  if (ts.isElementAccessExpression(parent)) return parent.argumentExpression === node;
  return ts.isShorthandPropertyAssignment(parent) || (ts.isPropertyAssignment(parent) && parent.initializer === node);
}

function isAssigned(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isArrayLiteralExpression(parent)) return isAssigned(parent);
  return (
    ts.isBinaryExpression(parent) && parent.left === node && parent.operatorToken.kind === ts.SyntaxKind.EqualsToken
  );
}

/** The seats that are declared before a node and in its scope, nearest first. */
function seatsInScope(node: ts.Node): string[] {
  const seats: string[] = [];
  const note = (declaration: ts.ParameterDeclaration | ts.VariableDeclaration): void => {
    if (declaration.end > node.pos) return;
    walk(declaration.name, (inner) => {
      const isBound = ts.isIdentifier(inner) && (inner.parent as ts.NamedDeclaration).name === inner;
      if (isBound && SEAT_NAMES.has(inner.text)) seats.push(inner.text);
    });
  };
  for (let scope = node.parent; scope.parent; scope = scope.parent) {
    if (ts.isFunctionLike(scope)) scope.parameters.forEach(note);
    const lists = ts.isBlock(scope)
      ? scope.statements.filter(ts.isVariableStatement).map(({ declarationList }) => declarationList)
      : [ts.isForOfStatement(scope) && node.pos >= scope.statement.pos && scope.initializer];
    for (const list of lists) if (list && ts.isVariableDeclarationList(list)) list.declarations.forEach(note);
  }
  return seats;
}

function wrongSeat(node: ts.Node): Mutation[] {
  if (ts.isCallExpression(node) && node.arguments.length > 0 && Object.hasOwn(SEAT_ITSELF, calleeOf(node)))
    return [whole(node, SEAT_ITSELF[calleeOf(node)](node.arguments[node.arguments.length - 1].getText()))];
  if (ts.isPropertyAccessExpression(node) && Object.hasOwn(OTHER_SIDE, node.name.text) && !isAssigned(node))
    return [{ scope: node, target: node.name, text: OTHER_SIDE[node.name.text] }];
  if (!ts.isIdentifier(node) || !isHandedOn(node) || !SEAT_NAMES.has(node.text)) return [];
  const { parent } = node;
  // A seat that stands beside it already would be named twice, which nobody writes by mistake.
  const beside = ts.isCallExpression(parent) ? parent.arguments.map((each) => each.getText()) : [node.text];
  const other = seatsInScope(node).find((seat) => !beside.includes(seat));
  if (!other) return [];
  return ts.isShorthandPropertyAssignment(parent)
    ? [{ scope: parent.parent, target: parent, text: `${node.text}: ${other}` }]
    : [whole(node, other)];
}

function wrongTime(node: ts.Node): Mutation[] {
  if (!ts.isStringLiteral(node)) return [];
  const { parent, text } = node;
  if (ts.isCallExpression(parent) && TAKES_LIFETIME.test(calleeOf(parent))) {
    const isId = DEFINES_EFFECT.test(calleeOf(parent)) && parent.arguments[0] === node;
    return !isId && Object.hasOwn(LIFETIMES, text) ? [whole(node, `'${LIFETIMES[text]}'`)] : [];
  }
  if (!ts.isBinaryExpression(parent) || (nameOf(parent.left) ?? parent.left.getText()) !== 'phase') return [];
  const place = PHASES.findIndex((phase) => phase === text);
  return place < 0 ? [] : [whole(node, `'${PHASES[(place + 1) % PHASES.length]}'`)];
}

function onlyTheFirst(node: ts.Node): Mutation[] {
  const { parent } = node;
  const isLooped = ts.isForOfStatement(parent) && parent.expression === node;
  const isMapped =
    ts.isPropertyAccessExpression(parent) && parent.expression === node && /^(forEach|flatMap)$/.test(parent.name.text);
  if (isLooped || isMapped) return [whole(node, `Array.from(${node.getText()}).slice(0, 1)`)];
  // Where only its length is read, a list that is cut short is often as good.
  const isFiltered = calleeOf(node) === 'filter' && !ts.isPropertyAccessExpression(parent);
  return isFiltered ? [whole(node, `${node.getText()}.slice(0, 1)`)] : [];
}

function missingMember(node: ts.Node): Mutation[] {
  if (!ts.isArrayLiteralExpression(node) || node.elements.length < 2 || node.elements.length > LONGEST_LIST) return [];
  if (isAssigned(node)) return [];
  const isNamed = (each: ts.Node): boolean =>
    ts.isStringLiteral(each) || ts.isIdentifier(each) || ts.isPropertyAccessExpression(each);
  return node.elements.flatMap((target, index) => {
    const end = node.elements[index + 1]?.getStart() ?? node.elements.end;
    return isNamed(target) ? { scope: node, target, end, text: '' } : [];
  });
}

export function slipsAt(node: ts.Node): Mutation[] {
  return [wrongSeat, wrongTime, onlyTheFirst, missingMember].flatMap((slips) => slips(node));
}
