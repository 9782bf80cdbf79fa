import MagicString from 'magic-string';
import { ts } from 'ts-morph';
import { walk } from '../anchors/syntax.ts';
import { CANARY } from './jobs.ts';
import type { Mutant, Source } from './mutants.ts';

function mutatedScope({ scope, target, end = target.end, text }: Mutant): string {
  if (ts.isExpressionStatement(target)) return 'undefined';
  const { text: code } = scope.getSourceFile();
  return code.slice(scope.getStart(), target.getStart()) + text + code.slice(end, scope.end);
}

function awaits(loop: ts.Node): boolean {
  let found = ts.isForOfStatement(loop) && loop.awaitModifier !== undefined;
  walk(loop, (node) => {
    found ||= ts.isAwaitExpression(node);
    return !ts.isFunctionLike(node);
  });
  return found;
}

/** A file with each of its mutants behind the switch `__on`, and with `__tick` counting the turns of every loop. */
export function instrument({ tree }: Source, mutants: readonly Mutant[]): MagicString {
  const code = new MagicString(tree.text);
  const wrap = (node: ts.Node, open: string, close: string): void => {
    code.appendRight(node.getStart(), open).prependLeft(node.end, close);
  };
  const byScope = new Map<ts.Node, Mutant[]>();
  for (const mutant of mutants) byScope.set(mutant.scope, [...(byScope.get(mutant.scope) ?? []), mutant]);
  walk(tree, (node) => {
    if (node.parent && ts.isIterationStatement(node.parent, false) && node.parent.statement === node)
      wrap(node, `{__tick(${awaits(node.parent) || ''});`, '}');
    const arms = byScope.get(node)?.map((mutant) => `__on(${mutant.id})?(${mutatedScope(mutant)}):`);
    // A call, since a bare bracket would join this line to one before it that has no semicolon.
    if (arms) wrap(node, ` __pick(${arms.join('')}__on(${CANARY})?(${node.getText()}):`, ')');
  });
  return code;
}
