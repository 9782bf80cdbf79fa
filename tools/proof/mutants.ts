import { ts } from 'ts-morph';
import { isFigures, nameOf, parseCode, variablesOf, walk } from '../anchors/syntax.ts';
import { canAnchor, findTagged } from '../anchors/tags.ts';
import { changesAt, type Mutation } from './operators.ts';
import { isWording } from './wording.ts';

export interface Mutant extends Mutation {
  /** Its number on the switch. */
  id: number;
  file: string;
  /** The names in the tags of every anchor that holds it, or reads the constant that does. */
  tags: Set<string>;
  /** It may fill a cache that outlives a run, so it needs a copy of the engine to itself. */
  lingers: boolean;
}

export interface Source {
  file: string;
  tree: ts.SourceFile;
}

export function parseSources(texts: ReadonlyMap<string, string>): Source[] {
  return [...texts].map(([file, text]) => ({ file, tree: parseCode(file, text) }));
}

/** Types and schemas describe data, and decide nothing. */
function isRule(node: ts.Node): boolean {
  return !ts.isTypeNode(node) && !isWording(node) && !(ts.isCallExpression(node) && node.getText().startsWith('z.'));
}

function isCache({ initializer, parent }: ts.VariableDeclaration): boolean {
  return !(parent.flags & ts.NodeFlags.Const) || /^new (Weak)?(Map|Set)\b.*\(\)$/s.test(initializer?.getText() ?? '');
}

/** Finds the module-level figures that a name stands for: in its own file, or else the one export that it can be. */
function figureFinder(sources: readonly Source[]): (tree: ts.SourceFile, name: string) => ts.Node | undefined {
  const byName = new Map<string | undefined, ts.VariableDeclaration[]>();
  for (const each of sources.flatMap(({ tree }) => variablesOf(tree)))
    byName.set(nameOf(each), [...(byName.get(nameOf(each)) ?? []), each]);
  return (tree, name) => {
    const all = byName.get(name) ?? [];
    const exported = all.filter((each) => ts.getCombinedModifierFlags(each) & ts.ModifierFlags.Export);
    const found =
      all.find((each) => each.getSourceFile() === tree) ?? (exported.length === 1 ? exported[0] : undefined);
    return found?.initializer && isFigures(found.initializer) ? found.initializer : undefined;
  };
}

/** Every mutant of every anchor, numbered from 1. */
export function findMutants(sources: readonly Source[]): Mutant[] {
  const files = new Map(sources.map(({ file, tree }) => [tree, file]));
  const figuresNamed = figureFinder(sources);
  const byNode = new Map<ts.Node, Mutant[]>();
  let count = 0;
  const mutate = (root: ts.Node, tags: readonly string[], lingers: boolean): void => {
    const tree = root.getSourceFile();
    const file = files.get(tree) as string;
    walk(root, (node) => {
      if (!isRule(node)) return false;
      const mutants =
        byNode.get(node) ??
        changesAt(node).map((change) => ({ ...change, id: ++count, file, tags: new Set<string>(), lingers }));
      byNode.set(node, mutants);
      for (const mutant of mutants) for (const tag of tags) mutant.tags.add(tag);
      const isRead =
        ts.isIdentifier(node) &&
        (ts.isShorthandPropertyAssignment(node.parent) || (node.parent as ts.NamedDeclaration).name !== node);
      const figures = isRead && figuresNamed(tree, node.text);
      if (figures) mutate(figures, tags, false);
      return true;
    });
  };
  for (const { tree } of sources) {
    const caches = new Set(variablesOf(tree).filter(isCache).map(nameOf));
    for (const { node, tags } of findTagged(tree).filter((tagged) => canAnchor(tagged.node))) {
      let lingers = false;
      walk(node, (inner) => void (lingers ||= ts.isIdentifier(inner) && caches.has(inner.text)));
      mutate(
        node,
        tags.map(({ id }) => id),
        lingers,
      );
    }
  }
  return [...byNode.values()].flat();
}
