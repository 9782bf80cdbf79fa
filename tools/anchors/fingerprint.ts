import { ts } from 'ts-morph';
import { hashOf } from '../files.ts';

function tokensOf(node: ts.Node, tokens: string[]): void {
  // Moving a declaration to another file often means exporting it.
  if (node.kind === ts.SyntaxKind.ExportKeyword) return;
  if (ts.isParenthesizedExpression(node)) return tokensOf(node.expression, tokens);
  if (ts.isParenthesizedTypeNode(node)) return tokensOf(node.type, tokens);
  if (ts.isJsxText(node)) return void tokens.push(...node.text.split(/\s+/).filter(Boolean));
  // A formatter may add or drop the quotes around a key.
  const isKey = ts.isStringLiteral(node) && (node.parent as ts.NamedDeclaration).name === node;
  tokens.push(ts.SyntaxKind[isKey ? ts.SyntaxKind.Identifier : node.kind]);
  if ('text' in node) tokens.push(JSON.stringify(node.text));
  if ('operator' in node) tokens.push(ts.SyntaxKind[node.operator as ts.SyntaxKind]);
  node.forEachChild((child) => tokensOf(child, tokens));
  tokens.push(')');
}

/** A hash of what the code says, blind to layout, comments, quote style, trailing commas and spare brackets. */
export function fingerprint(node: ts.Node): string {
  const tokens: string[] = [];
  tokensOf(node, tokens);
  return hashOf(tokens.join(' '));
}
