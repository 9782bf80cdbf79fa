import type { ts } from 'ts-morph';

/** One change: `target` becomes `text`. `scope` is the expression round it that can be switched as a whole. */
export interface Mutation {
  scope: ts.Node;
  target: ts.Node;
  /** Where the replaced code ends, if that is past the target. */
  end?: number;
  text: string;
}

export function whole(node: ts.Node, text: string): Mutation {
  return { scope: node, target: node, text };
}
