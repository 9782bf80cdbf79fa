import { ts } from 'ts-morph';
import { hashOf } from '../files.ts';
import { lineAt, nameOf, walk } from './syntax.ts';

export interface Tag {
  id: string;
  line: number;
}

/** A node with `@rule` tags in its doc comment. */
export interface Tagged {
  node: ts.Node;
  tags: Tag[];
}

function tagsIn(source: ts.SourceFile, { pos, end }: ts.CommentRange): Tag[] {
  const comment = source.text.slice(pos, end);
  if (!comment.startsWith('/**') || !comment.includes('@rule')) return [];
  const blank = (code: string): string => code.replace(/[^\n]/g, ' ');
  const prose = comment
    .slice(0, -2)
    .replace(/(`{3,}|~{3,})[^]*?(\1|$)/g, blank)
    .replace(/`[^`\n]*`/g, blank);
  return [...prose.matchAll(/(?<=[\s*])@rule(?!\S)[ \t]*(\S*)/g)].map((match) => ({
    id: match[1],
    line: lineAt(source, pos + match.index),
  }));
}

/** Reads comments through the syntax tree, so a tag in a string is none; nor is one in a comment's code fence. */
export function findTagged(source: ts.SourceFile): Tagged[] {
  if (!source.text.includes('@rule')) return [];
  const found: Tagged[] = [];
  const seen = new Set<number>();
  walk(source, (node) => {
    if (node === source || ts.isJsxText(node) || seen.has(node.pos)) return;
    seen.add(node.pos);
    const sameLine = node.pos === 0 ? [] : (ts.getTrailingCommentRanges(source.text, node.pos) ?? []);
    const comments = [...sameLine, ...(ts.getLeadingCommentRanges(source.text, node.pos) ?? [])];
    const tags = comments.flatMap((comment) => tagsIn(source, comment));
    if (tags.length > 0) found.push({ node, tags });
  });
  return found;
}

function bodyOf(node: ts.Node): ts.Node | undefined {
  return ts.isFunctionLike(node) ? (node as ts.FunctionLikeDeclaration).body : undefined;
}

/** What a statement such as `exports.winnerOf = …` or `Game.prototype.move = …` assigns to. */
function assignedBy(node: ts.Node): ts.PropertyAccessExpression | undefined {
  if (!ts.isExpressionStatement(node) || !ts.isBinaryExpression(node.expression)) return undefined;
  const { left, operatorToken } = node.expression;
  return operatorToken.kind === ts.SyntaxKind.EqualsToken && ts.isPropertyAccessExpression(left) ? left : undefined;
}

export function canAnchor(node: ts.Node): boolean {
  if (assignedBy(node) || ts.isExportAssignment(node)) return bodiesOf(node).length > 0 || ts.isSourceFile(node.parent);
  if (ts.isFunctionDeclaration(node) || ts.isClassElement(node))
    return !!bodyOf(node) || ts.isPropertyDeclaration(node);
  if (ts.isMethodDeclaration(node) || ts.isAccessor(node)) return true;
  return ts.isVariableStatement(node) || ts.isPropertyAssignment(node);
}

/** The bodies of a declaration's outermost functions. */
export function bodiesOf(declaration: ts.Node): ts.Node[] {
  const bodies: ts.Node[] = [];
  walk(declaration, (node) => {
    const body = bodyOf(node);
    if (body) bodies.push(body);
    return !body;
  });
  return bodies;
}

/** Entering any of these is what "executed" means: a function that builds a form runs on loading, and the form in play. */
export function allBodiesOf(declaration: ts.Node): ts.Node[] {
  const bodies: ts.Node[] = [];
  walk(declaration, (node) => void bodies.push(...[bodyOf(node) ?? []].flat()));
  return bodies;
}

/** Its name, after those of the declarations around it. */
export function symbolOf(declaration: ts.Node): string {
  const names: string[] = [];
  const start = ts.isVariableStatement(declaration) ? declaration.declarationList.declarations[0] : declaration;
  for (let node: ts.Node | undefined = start; node; node = node.parent) {
    const assigned = assignedBy(node)
      ?.getText()
      .replace(/^(module\.)?exports\.?|prototype\./, '');
    const name = ts.isConstructorDeclaration(node) ? 'constructor' : (assigned ?? nameOf(node));
    if (name && !ts.isPropertyAccessExpression(node)) names.unshift(name);
  }
  return names.join('.') || 'default';
}

/** The tagged nodes that can be anchors. A `key` names one in a stored result, and outlasts a change of its line. */
export function anchorsOf(file: string, source: ts.SourceFile): (Tagged & { key: string })[] {
  const symbols: string[] = [];
  return findTagged(source)
    .filter(({ node }) => canAnchor(node))
    .map((tagged) => {
      const symbol = symbolOf(tagged.node);
      symbols.push(symbol);
      return { ...tagged, key: hashOf(`${file}:${symbol}:${symbols.filter((each) => each === symbol).length}`) };
    });
}
