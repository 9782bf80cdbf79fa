import { Project, ts } from 'ts-morph';

const project = new Project({
  useInMemoryFileSystem: true,
  skipLoadingLibFiles: true,
  skipFileDependencyResolution: true,
});

/** The bare syntax tree: neither the type checker nor ts-morph's wrappers are needed, and both are slow. */
export function parseCode(file: string, text: string): ts.SourceFile {
  const source = project.createSourceFile(`/source${/\.\w+$/.exec(file)?.[0] ?? '.ts'}`, text, { overwrite: true });
  const tree = source.compilerNode;
  source.forget();
  return tree;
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
