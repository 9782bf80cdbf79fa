import type { Node as Expression } from 'estree';
import type { Nodes, Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { z } from 'zod';
import type { Problem } from '../report/types.ts';
import { fold } from './spelling.ts';
import { LIMITS, plainText, tooDeep } from './text.ts';
import { validate, type Path } from './validate.ts';

export type Element = Extract<Nodes, { type: 'mdxJsxFlowElement' | 'mdxJsxTextElement' }>;
type Attribute = Element['attributes'][number];

const processor = unified().use(remarkParse).use(remarkFrontmatter).use(remarkMdx);

const NOT_LITERAL = Symbol('not literal');
const INLINE = new Set(['emphasis', 'strong', 'link', 'linkReference', 'mdxJsxTextElement']);

/** Quotes, lists or brackets opened one inside another, which the parser takes quadratic time over. */
const DEEP_MARKS = new RegExp(`^ *(?:(?:>|[-*+] |\\d+[.)] ) *){${LIMITS.depth + 1}}|[[({]{${LIMITS.depth + 1}}`);

function nodeBelow(node: Nodes, depth: number): Nodes | undefined {
  if (depth < 0) return node;
  return 'children' in node ? node.children.map((inner) => nodeBelow(inner, depth - 1)).find(Boolean) : undefined;
}

/** The syntax tree, or undefined after adding to `problems`. */
export function parseMdx(file: string, written: string, problems: Problem[]): Root | undefined {
  const text = plainText(file, written, LIMITS.audit, problems);
  if (text === undefined) return undefined;
  try {
    const marked = text.split('\n').findIndex((line) => DEEP_MARKS.test(line));
    const tree = marked < 0 ? processor.parse(text) : undefined;
    const deep = tree && nodeBelow(tree, LIMITS.depth);
    if (tree && !deep) return tree;
    problems.push(tooDeep(file, deep ? lineOfNode(deep) : marked + 1));
    return undefined;
  } catch (thrown) {
    const { line, message } = thrown as Error & { line?: number };
    problems.push({
      file,
      // An unclosed tag has its place only in the message.
      line: line ?? Number(/\((\d+):\d+/.exec(message)?.[1] ?? 1),
      code: 'syntax',
      message: `This is not valid MDX: ${message}.`,
      suggestion: 'Close every tag, give <Claim> and </Claim> lines of their own, and write \\< and \\{ in prose.',
    });
    return undefined;
  }
}

export function isElement(node: Nodes): node is Element {
  return node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement';
}

export function lineOfNode(node: Nodes | Attribute): number {
  return node.position?.start.line ?? 1;
}

function rawText(node: Nodes): string {
  if (node.type === 'text' || node.type === 'inlineCode') return node.value;
  if (node.type === 'code') return ` ${node.value} `;
  if (!('children' in node) || (isElement(node) && node.name === 'Reading')) return ' ';
  const text = node.children.map(rawText).join('');
  return INLINE.has(node.type) ? text : ` ${text} `;
}

/** An element's words on one line, without those of the readings in it. */
export function textOf(element: Element): string {
  return element.children.map(rawText).join('').replace(/\s+/g, ' ').trim();
}

function literal(node: Expression | null | undefined): unknown {
  if (node?.type === 'ExpressionStatement') return literal(node.expression);
  if (node?.type === 'Literal') return node.value;
  if (node?.type === 'TemplateLiteral' && node.expressions.length === 0) return node.quasis[0].value.cooked;
  if (node?.type !== 'ArrayExpression') return NOT_LITERAL;
  const items = node.elements.map(literal);
  return items.includes(NOT_LITERAL) ? NOT_LITERAL : items;
}

function valueOf({ type, value }: Attribute): unknown {
  if (type !== 'mdxJsxAttribute') return NOT_LITERAL;
  if (value === null || value === undefined) return true;
  return typeof value === 'string' ? value : literal(value.data?.estree?.body[0]);
}

export function lineOfProp(element: Element, name: PropertyKey): number {
  return lineOfNode(
    element.attributes.find((each) => 'name' in each && fold(each.name) === fold(String(name))) ?? element,
  );
}

/** An element's props, or undefined after adding to `problems`. Nothing is evaluated: props must be literals. */
export function propsOf<T>(file: string, element: Element, schema: z.ZodType<T>, problems: Problem[]): T | undefined {
  const name = `<${element.name}>`;
  const code = 'invalid-audit';
  const data: Record<string, unknown> = {};
  for (const attribute of element.attributes) {
    const key = 'name' in attribute ? attribute.name : '...';
    const value = valueOf(attribute);
    const repeated = Object.hasOwn(data, key);
    if (repeated || value === NOT_LITERAL) {
      const message = `"${key}" of ${name} ${repeated ? 'is given twice' : 'is not a literal'}.`;
      const suggestion = `Write it once, as ${key}="text" or ${key}={['a', 'b']}.`;
      problems.push({ file, line: lineOfNode(attribute), code, message, suggestion });
      return undefined;
    }
    data[key] = value;
  }
  return validate(schema, { file, name, code, data, lineOf: ([key]: Path) => lineOfProp(element, key) }, problems);
}
