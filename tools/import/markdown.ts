// Reads Markdown as GitHub does, and writes it so that MDX finds nothing in it to run.
import type { Nodes, Parents, PhrasingContent, Root, RootContent } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import remarkStringify from 'remark-stringify';
import { unified, type Processor } from 'unified';
import { BLOCKS, WORD } from '../catalog/markup-slips.ts';

/** Trying every word as an e-mail address is much of the parser's work. */
function withoutEmail(this: Processor): undefined {
  for (const { text = {} } of this.data('micromarkExtensions') ?? [])
    for (const [code, constructs] of Object.entries(text)) {
      const others = [constructs ?? []].flat().filter(({ name }) => name !== 'emailAutolink');
      if (others.length > 0) text[code] = others;
      else delete text[code];
    }
}

const reader = unified().use(remarkParse).use(remarkFrontmatter).use(remarkGfm);
const quickReader = reader().use(withoutEmail);

/** Signs that may need escaping anywhere, and those that may by what stands around them. */
const SIGNS = /[!#&*<@[\\\]_`{|~\t\r]/;
const PLACED_SIGNS = /\]\(|:\S|w\.[\w.-]| \n|\n(?![a-z]|$)|\n(?:im|ex)port/i;

const writer = unified()
  .use(remarkGfm, { tablePipeAlign: false })
  .use(remarkStringify, {
    bullet: '-',
    resourceLink: true,
    unsafe: [
      { character: '<', inConstruct: 'phrasing' },
      { character: '{', inConstruct: 'phrasing' },
      { character: 'i', atBreak: true, after: 'mport\\b' },
      { character: 'e', atBreak: true, after: 'xport\\b' },
      // Starlight's directives: ":::note" and ":name[label]".
      { character: ':', atBreak: true },
      { character: ':', inConstruct: 'phrasing', after: '[^\\s/]+\\[' },
    ],
    // "check" takes a block right under a paragraph for a wrapped line.
    join: [(left, right) => (left.type === 'paragraph' && right.type in BLOCKS ? 1 : undefined)],
    handlers: {
      text: ({ value }: { value: string }, _, state, info) =>
        // Most text has no sign in it, and trying every rule on it would be most of the writer's work.
        !SIGNS.test(value) && !PLACED_SIGNS.test(info.before + value + info.after)
          ? value
          : state.safe(value, info).replace(/(?<=[a-z\d])\\_(?=[a-z\d])/gi, '_'),
    },
  });

export function readMarkdown(text: string): Root {
  return (text.includes('@') ? reader : quickReader).parse(text);
}

export function writeMdx(tree: Root): string {
  return writer.stringify(tree);
}

export function words(value: string): PhrasingContent {
  return { type: 'text', value };
}

/** Written as it is, so only for tags of the importer's own. */
export function tag(value: string): PhrasingContent {
  return { type: 'html', value };
}

export function* nodesIn(node: Nodes): Generator<Nodes> {
  yield node;
  if ('children' in node) for (const child of node.children) yield* nodesIn(child);
}

type Change = (node: RootContent, before: RootContent | undefined, parent: Parents) => RootContent | RootContent[];

/** A copy in which each node has been changed, the inner ones first, but for those inside a node that is `closed`. */
export function changed<T extends Parents>(parent: T, change: Change, closed?: (node: Nodes) => boolean): T {
  const children: RootContent[] = [];
  for (const child of parent.children) {
    const inner = 'children' in child && !closed?.(child) ? changed(child, change, closed) : child;
    const made = change(inner, children.at(-1), parent);
    if (Array.isArray(made)) children.push(...made);
    else children.push(made);
  }
  return { ...parent, children };
}

/** Whether a mark after this node would stand inside a word, as "check" sees it. */
export function endsInWord(node: RootContent | undefined): boolean {
  return node?.type === 'text' ? WORD.test(node.value.slice(-1)) : node?.type === 'link' || node?.type === 'image';
}
