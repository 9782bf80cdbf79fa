import { ts } from 'ts-morph';
import { nameOf, parseCode, variablesOf, walk } from '../anchors/syntax.ts';
import { canAnchor, findTagged } from '../anchors/tags.ts';
import type { Mutation } from './mutation.ts';
import { changesAt } from './operators.ts';
import { Reach } from './reach.ts';
import { isWording } from './wording.ts';

export interface Mutant extends Mutation {
  /** Its number on the switch. */
  id: number;
  file: string;
  /** The names in the tags of every anchor that holds it, or reaches the helper or constant that does. */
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
  return !ts.isTypeNode(node) && !(ts.isCallExpression(node) && node.getText().startsWith('z.'));
}

function isCache({ initializer, parent }: ts.VariableDeclaration): boolean {
  return !(parent.flags & ts.NodeFlags.Const) || /^new (Weak)?(Map|Set)\b.*\(\)$/s.test(initializer?.getText() ?? '');
}

function usesCache(root: ts.Node): boolean {
  const caches = new Set(variablesOf(root.getSourceFile()).filter(isCache).map(nameOf));
  let uses = false;
  walk(root, (inner) => void (uses ||= ts.isIdentifier(inner) && caches.has(inner.text)));
  return uses;
}

/** Every mutant of every anchor and of what it reaches, numbered from 1. */
export function findMutants(sources: readonly Source[], onlyWords = isWording): Mutant[] {
  const files = new Map(sources.map(({ file, tree }) => [tree, file]));
  const anchors = sources.flatMap(({ tree }) => findTagged(tree).filter(({ node }) => canAnchor(node)));
  const reach = new Reach(
    [...files.keys()],
    anchors.map(({ node }) => node),
  );
  const byNode = new Map<ts.Node, Mutant[]>();
  let count = 0;
  for (const { node: anchor, tags } of anchors) {
    // A set is also iterated over what is added to it on the way.
    const roots = new Set([anchor]);
    for (const root of roots) {
      const file = files.get(root.getSourceFile()) as string;
      const lingers = usesCache(root);
      walk(root, (node) => {
        if (!isRule(node) || onlyWords(node)) return false;
        const mutants =
          byNode.get(node) ??
          changesAt(node).map((change) => ({ ...change, id: ++count, file, tags: new Set<string>(), lingers }));
        byNode.set(node, mutants);
        for (const mutant of mutants) for (const { id } of tags) mutant.tags.add(id);
        const reached = reach.from(node, root === anchor);
        if (reached) roots.add(reached);
        return true;
      });
    }
  }
  return [...byNode.values()].flat();
}
