import { ts } from 'ts-morph';

/** The bare syntax tree: neither the type checker nor ts-morph's wrappers are needed, and both are slow. */
export function parseCode(file: string, text: string): ts.SourceFile {
  return ts.createSourceFile(`/source${/\.\w+$/.exec(file)?.[0] ?? '.ts'}`, text, ts.ScriptTarget.Latest, true);
}

/** Outer nodes first. Returning false leaves out a node's children. */
export function walk(node: ts.Node, visit: (node: ts.Node) => boolean | void): void {
  if (visit(node) !== false) node.forEachChild((child) => void walk(child, visit));
}

export function lineAt(source: ts.SourceFile, offset: number): number {
  return source.getLineAndCharacterOfPosition(offset).line + 1;
}

export function nameOf(node: ts.Node): string | undefined {
  const { name } = node as ts.NamedDeclaration;
  return name && ('text' in name ? name.text : name.getText());
}

/** The value written for `name`, if `node` is an object literal that has one. */
export function propertyOf(node: ts.Node | undefined, name: string): ts.Expression | undefined {
  if (!node || !ts.isObjectLiteralExpression(node)) return undefined;
  const property = node.properties.find((each) => nameOf(each) === name);
  if (property && ts.isShorthandPropertyAssignment(property)) return property.name;
  return property && ts.isPropertyAssignment(property) ? property.initializer : undefined;
}

/** A number, or a table of nothing but numbers. */
export function isFigures(node: ts.Node): boolean {
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node)) return isFigures(node.expression);
  if (ts.isArrayLiteralExpression(node)) return node.elements.every(isFigures);
  if (ts.isObjectLiteralExpression(node)) return node.properties.every(isFigures);
  return ts.isPropertyAssignment(node) ? isFigures(node.initializer) : ts.isNumericLiteral(node);
}

/** A list of ids, written out. */
export function isNameList(node: ts.Node): boolean {
  if (ts.isAsExpression(node) || ts.isSatisfiesExpression(node)) return isNameList(node.expression);
  const isName = (each: ts.Node): boolean =>
    ts.isStringLiteral(each) || (ts.isIdentifier(each) && /^[A-Z_]+$/.test(each.text));
  return ts.isArrayLiteralExpression(node) && node.elements.every(isName);
}

export function variablesOf(tree: ts.SourceFile): ts.VariableDeclaration[] {
  return tree.statements
    .filter(ts.isVariableStatement)
    .flatMap(({ declarationList }) => [...declarationList.declarations]);
}
