// What one file of the engine says, in parts that a run can depend on: each outermost function, and all the rest.
import { ts } from 'ts-morph';
import { isFigures, isNameList, nameOf, parseCode, variablesOf, walk } from '../anchors/syntax.ts';
import { allBodiesOf, anchorsOf, bodiesOf } from '../anchors/tags.ts';
import { spanOf, type Span } from '../evidence/probe.ts';
import { hashOf } from '../files.ts';

export interface Outline {
  /** A fingerprint of all that lies outside the bodies of its functions. */
  shell: string;
  /** `keepsState` marks one that can hand out a closure over a variable that changes. */
  functions: (Span & { hash: string; keepsState: boolean })[];
  /** `reads` holds the names that an anchor uses. */
  anchors: { key: string; tags: string[]; reads: string[]; bodies: Span[] }[];
  /** Its top-level variables, those of them that can be assigned, and those that hold only numbers. */
  variables: string[];
  assignable: string[];
  figures: string[];
  /** Its top-level functions and lists of ids, which an anchor may reach. */
  helpers: string[];
  /** The start and end of each value that could serve as a cache. */
  containers: [number, number][];
  /** False if it exports only functions, so that it matters only to those that enter one. */
  exportsData: boolean;
}

/** Between two nodes stand only signs, keywords and comments, so no string is harmed. */
function signsIn(text: string): string {
  return text.replace(/\/\*[^]*?\*\/|\/\/.*|\s+/g, '');
}

function isOnlyType(node: ts.Node): boolean {
  if (ts.isImportDeclaration(node)) return node.importClause?.isTypeOnly ?? false;
  return ts.isInterfaceDeclaration(node) || ts.isTypeAliasDeclaration(node);
}

/** Blind to comments and spacing, and to nothing else that runs. `labels` are hashed with their nodes. */
function exactHash(root: ts.Node, labels: ReadonlyMap<ts.Node, string>, leftOut?: ReadonlySet<ts.Node>): string {
  const { text } = root.getSourceFile();
  const parts: (string | number)[] = [];
  const visit = (node: ts.Node): void => {
    if (isOnlyType(node)) return;
    if (leftOut?.has(node)) return void parts.push('…');
    parts.push(node.kind, labels.get(node) ?? '');
    if (node.kind <= ts.SyntaxKind.LastToken) return void parts.push(JSON.stringify(node.getText()));
    let at = node.pos;
    const passTo = (offset: number): void => {
      const signs = offset > at && signsIn(text.slice(at, offset));
      if (signs) parts.push(signs);
    };
    node.forEachChild((child) => {
      passTo(child.pos);
      visit(child);
      at = child.end;
    });
    passTo(node.end);
    parts.push(')');
  };
  visit(root);
  return hashOf(parts.join(' '));
}

function isAssignable(declaration: ts.VariableDeclaration): boolean {
  return !(ts.getCombinedNodeFlags(declaration) & ts.NodeFlags.Const);
}

function namesIn({ name }: ts.VariableDeclaration | ts.BindingElement): string[] {
  return ts.isIdentifier(name) ? [name.text] : [...name.elements].filter(ts.isBindingElement).flatMap(namesIn);
}

function keepsState(body: ts.Node): boolean {
  const owners = new Map<string, ts.Node | undefined>();
  let keeps = false;
  walk(body, (node) => {
    if (ts.isVariableDeclaration(node) && isAssignable(node))
      for (const name of namesIn(node)) owners.set(name, ts.findAncestor(node, ts.isFunctionLike));
    if (ts.isIdentifier(node) && owners.has(node.text))
      keeps ||= owners.get(node.text) !== ts.findAncestor(node, ts.isFunctionLike);
  });
  return keeps;
}

function containerIn(node: ts.Node): ts.Node | undefined {
  const isDeclaration = ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node);
  const value = isDeclaration || ts.isPropertyAssignment(node) ? node.initializer : undefined;
  const pattern = isDeclaration ? /^(new (Weak)?(Map|Set)\b|\{\}|\[\]|Object\.create\()/ : /^new (Weak)?(Map|Set)\b/;
  return value && pattern.test(value.getText()) ? value : undefined;
}

function exportsData(statement: ts.Statement): boolean {
  if (ts.isFunctionDeclaration(statement) || isOnlyType(statement)) return false;
  if (ts.isExportDeclaration(statement) || ts.isExportAssignment(statement)) return true;
  return ts.canHaveModifiers(statement) && !!ts.getModifiers(statement)?.some(isExportKeyword);
}

function isExportKeyword({ kind }: ts.Modifier): boolean {
  return kind === ts.SyntaxKind.ExportKeyword;
}

function namesUsedIn(root: ts.Node): string[] {
  const names = new Set<string>();
  walk(root, (node) => void (ts.isIdentifier(node) && names.add(node.text)));
  return [...names];
}

/** zod calls the function in `z.lazy` once, and keeps what it gave. */
function isCalledOnce({ parent: { parent } }: ts.Node): boolean {
  return ts.isCallExpression(parent) && parent.expression.getText() === 'z.lazy';
}

export function outlineOf(file: string, text: string): Outline {
  const empty = { functions: [], anchors: [], variables: [], assignable: [], figures: [], helpers: [], containers: [] };
  if (!file.endsWith('.ts')) return { ...empty, shell: hashOf(text), exportsData: true };
  const source = parseCode(file, text);
  const anchors = anchorsOf(file, source);
  // A result lists the anchors that it entered, so tagging a function changes it.
  const labels = new Map<ts.Node, string>();
  for (const { node, key } of anchors)
    for (const body of bodiesOf(node)) labels.set(body, (labels.get(body) ?? '') + key);
  const bodies = bodiesOf(source).filter((body) => !isCalledOnce(body));
  const variables = variablesOf(source).filter(
    (each) => !(ts.getCombinedModifierFlags(each) & ts.ModifierFlags.Ambient),
  );
  const containers: Outline['containers'] = [];
  walk(source, (node) => {
    const value = containerIn(node);
    if (value) containers.push([value.getStart(), value.end]);
  });
  return {
    shell: exactHash(source, labels, new Set(bodies)),
    functions: bodies.map((body) => ({ ...spanOf(body), hash: exactHash(body, labels), keepsState: keepsState(body) })),
    anchors: anchors.map(({ node, key, tags }) => ({
      key,
      tags: tags.map(({ id }) => id),
      reads: namesUsedIn(node),
      bodies: allBodiesOf(node).map(spanOf),
    })),
    variables: variables.flatMap(namesIn),
    assignable: variables.filter(isAssignable).flatMap(namesIn),
    figures: variables.flatMap((each) => (each.initializer && isFigures(each.initializer) && nameOf(each)) || []),
    helpers: [
      ...source.statements.filter(ts.isFunctionDeclaration),
      ...variables.filter(
        ({ initializer }) => initializer && (ts.isFunctionLike(initializer) || isNameList(initializer)),
      ),
    ].flatMap((each) => nameOf(each) ?? []),
    containers,
    exportsData: source.statements.some(exportsData),
  };
}
