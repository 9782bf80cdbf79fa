import { runInNewContext } from 'node:vm';
import type { Node as Expression } from 'estree';
import type { Nodes, Root } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkMdx from 'remark-mdx';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { z } from 'zod';
import type { Problem } from '../report/types.ts';
import { markupSlips } from './markup-slips.ts';
import { fold } from './spelling.ts';
import { LIMITS, plainText, tooDeep, tooLarge } from './text.ts';
import { validate, type Path } from './validate.ts';

export type Element = Extract<Nodes, { type: 'mdxJsxFlowElement' | 'mdxJsxTextElement' }>;
type Attribute = Element['attributes'][number];

/** The same dialect as the site's, so that what is checked is what is shown. */
const processor = unified().use(remarkParse).use(remarkFrontmatter).use(remarkGfm).use(remarkMdx);

const NOT_LITERAL = Symbol('not literal');
const INLINE = new Set(['emphasis', 'strong', 'delete', 'link', 'linkReference', 'mdxJsxTextElement']);

/** Quotes, lists or brackets opened one inside another, which the parser takes quadratic time over. */
const DEEP_MARKS = new RegExp(`^ *(?:(?:>|[-*+] |\\d+[.)] ) *){${LIMITS.depth + 1}}|[[({]{${LIMITS.depth + 1}}`);

const FENCE = /^[\s>]*(`{3,}(?!.*`)|~{3,})/;
/** Marks pair up only within one row of a table, or one item of a list. */
const ROW_OR_ITEM = /^[\s>]*(\||[-*+] |\d+[.)] |$)/;

/** The line at which a paragraph has too many marks to pair up, which also takes quadratic time. */
function crowdedLine(lines: readonly string[]): number {
  let marks = 0;
  let fence: string | undefined;
  return lines.findIndex((line) => {
    const mark = FENCE.exec(line)?.[1];
    if (mark && (!fence || mark.startsWith(fence))) fence = fence ? undefined : mark;
    if (fence || ROW_OR_ITEM.test(line)) marks = 0;
    if (!fence) marks += line.match(/[*_~[\]{}]|`+/g)?.length ?? 0;
    return marks > LIMITS.marks;
  });
}

/** What can be told against a text without parsing it. */
export function beyondLimits(file: string, written: string): Problem | undefined {
  const problems: Problem[] = [];
  const lines = plainText(file, written, LIMITS.audit, problems)?.split('\n');
  if (!lines) return problems[0];
  const marked = lines.findIndex((line) => DEEP_MARKS.test(line));
  if (marked >= 0) return tooDeep(file, marked + 1);
  const crowded = crowdedLine(lines);
  if (crowded < 0) return undefined;
  return tooLarge(file, crowded + 1, `This paragraph has more than ${LIMITS.marks} formatting marks.`);
}

function nodeBelow(node: Nodes, depth: number): Nodes | undefined {
  if (depth < 0) return node;
  return 'children' in node ? node.children.map((inner) => nodeBelow(inner, depth - 1)).find(Boolean) : undefined;
}

/** The parser is quadratic in more shapes than can be listed, such as tens of thousands of one-word list items. */
export function parseWithinLimits(
  file: string,
  text: string,
  problems: Problem[],
  parse: (text: string) => Root,
): Root | undefined {
  const refuse = (problem: Problem): undefined => void problems.push(problem);
  const beyond = beyondLimits(file, text);
  if (beyond) return refuse(beyond);
  try {
    const tree = runInNewContext('parse(text)', { parse, text }, { timeout: LIMITS.seconds * 1000 }) as Root;
    const deep = nodeBelow(tree, LIMITS.depth);
    return deep ? refuse(tooDeep(file, lineOfNode(deep))) : tree;
  } catch (thrown) {
    if ((thrown as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw thrown;
    return refuse(tooLarge(file, 1, `This has so much markup that reading it takes over ${LIMITS.seconds} seconds.`));
  }
}

/** The syntax tree, or undefined after adding to `problems`. */
export function parseMdx(file: string, written: string, problems: Problem[]): Root | undefined {
  const text = plainText(file, written, LIMITS.audit, problems);
  if (text === undefined) return undefined;
  try {
    const tree = parseWithinLimits(file, text, problems, (mdx) => processor.parse(mdx));
    if (tree) problems.push(...markupSlips(tree, text).map((slip) => ({ ...slip, file, code: 'misread-text' })));
    return tree;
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

/** One prop as it is written, whatever is wrong with the others. */
export function textOfProp({ attributes }: Element, name: string): string | undefined {
  const attribute = attributes.find((each) => 'name' in each && fold(each.name) === name);
  const value = attribute && valueOf(attribute);
  return typeof value === 'string' ? value : undefined;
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
