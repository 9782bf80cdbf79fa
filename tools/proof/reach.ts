// The code that belongs to an anchor besides its own: the helpers that it calls and the constants that it reads.
import { ts } from 'ts-morph';
import { isFigures, isNameList, nameOf, variablesOf, walk } from '../anchors/syntax.ts';
import { DEFINES_EFFECT } from './slips.ts';
import { MOST_READERS } from './verdict.ts';
import { calleeOf } from './wording.ts';

type Declaration = ts.FunctionDeclaration | ts.VariableDeclaration;

const WRITES = new Set(['set', 'add', 'count']);

function isExported(declaration: Declaration): boolean {
  return Boolean(ts.getCombinedModifierFlags(declaration) & ts.ModifierFlags.Export);
}

function isRead(node: ts.Node): node is ts.Identifier {
  const { parent } = node;
  return (
    ts.isIdentifier(node) && (ts.isShorthandPropertyAssignment(parent) || (parent as ts.NamedDeclaration).name !== node)
  );
}

/** Whether a name is a parameter or a variable of a function round it, and so no helper of that name. */
function isLocal(name: ts.Identifier): boolean {
  let found = false;
  for (let scope = name.parent; scope; scope = scope.parent) {
    if (!ts.isFunctionLike(scope)) continue;
    walk(scope, (node) => {
      const binds = ts.isParameter(node) || ts.isVariableDeclaration(node) || ts.isBindingElement(node);
      found ||= binds && nameOf(node) === name.text;
      return node === scope || !ts.isFunctionLike(node);
    });
  }
  return found;
}

/** Whether an effect is set here, as in `Rode.set(…)` or `Rode.about(…).set(…)`. How long it lasts is its setter's rule. */
function isWritten(node: ts.Node): boolean {
  const { parent } = node;
  if (!ts.isPropertyAccessExpression(parent)) return false;
  return WRITES.has(parent.name.text) || (parent.name.text === 'about' && isWritten(parent.parent));
}

export class Reach {
  private readonly declared = new Map<string | undefined, Declaration[]>();
  private readonly readers = new Map<string, Set<ts.Node>>();
  private readonly anchored = new Set<ts.Node>();

  constructor(trees: readonly ts.SourceFile[], anchors: readonly ts.Node[]) {
    for (const tree of trees)
      for (const each of [...variablesOf(tree), ...tree.statements.filter(ts.isFunctionDeclaration)])
        this.declared.set(nameOf(each), [...(this.declared.get(nameOf(each)) ?? []), each]);
    for (const anchor of anchors) {
      for (let node = anchor; node; node = node.parent) this.anchored.add(node);
      walk(anchor, (node) => {
        if (isRead(node)) this.readers.set(node.text, (this.readers.get(node.text) ?? new Set()).add(anchor));
      });
    }
  }

  /** The code that a name brings with it. Only an anchor itself reaches into another file. */
  from(node: ts.Node, inAnchor: boolean): ts.Node | undefined {
    if (!isRead(node)) return undefined;
    const all = this.declared.get(node.text) ?? [];
    const exported = all.filter(isExported);
    const local = all.find((each) => each.getSourceFile() === node.getSourceFile());
    const found = local ?? (inAnchor && exported.length === 1 ? exported[0] : undefined);
    if (!found || isLocal(node)) return undefined;
    const value = ts.isVariableDeclaration(found) ? found.initializer : found;
    if (!value) return undefined;
    if (isFigures(value)) return value;
    if (DEFINES_EFFECT.test(calleeOf(value))) return isWritten(node) ? value : undefined;
    const statement = ts.isVariableDeclaration(found) ? found.parent.parent : found;
    // A tagged helper is another claim's rule, and one that many anchors call is nobody's.
    const isCommon = isExported(found) && (!inAnchor || (this.readers.get(node.text)?.size ?? 0) > MOST_READERS);
    if (isCommon || this.anchored.has(statement)) return undefined;
    return ts.isFunctionLike(value) || isNameList(value) ? value : undefined;
  }
}
