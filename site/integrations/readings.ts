import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';
import type { Element } from '../../tools/catalog/mdx.ts';

function elementsNamed(tree: Root | Element, name: string): Element[] {
  const found: Element[] = [];
  visit(tree, (node) => {
    if ((node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') && node.name === name)
      found.push(node);
  });
  return found;
}

/** Tells each `<Reading>` the id of its claim, since a component cannot see the one round it. */
export function remarkReadings(): (tree: Root) => void {
  return (tree) => {
    for (const claim of elementsNamed(tree, 'Claim')) {
      const id = claim.attributes.find((each) => each.type === 'mdxJsxAttribute' && each.name.toLowerCase() === 'id');
      if (id?.type !== 'mdxJsxAttribute') continue;
      for (const reading of elementsNamed(claim, 'Reading')) reading.attributes.push({ ...id, name: 'claim' });
    }
  };
}
