// A project's audits need not pass `check`, and may link to pages that only dune-audit's own site has.
import { copyFileSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname, extname, join, posix } from 'node:path';
import type { Nodes, Parents, Root, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { addressOf, fileOfPath, isExternal } from '../../tools/catalog/addresses.ts';
import { hashOf } from '../../tools/files.ts';
import type { SitePlan } from '../../tools/foreign-site/plan.ts';

const COMPONENTS = ['Claim', 'Reading', 'Position', 'Compare', 'FollowUp', 'Finding'];
const PICTURE = /\.(png|jpe?g|gif|svg|webp|avif|pdf)$/i;

/** Where each link leads on the site, or undefined if the site has no such page. */
function linker({ report, linkedFiles }: SitePlan): (url: string, slug: string) => string | undefined {
  const files = new Set(linkedFiles);
  const homes = new Map(report.claims.map(({ id, audit }) => [id, audit]));
  const fixtures = new Set(report.fixtures.map(({ id }) => id));
  const indexed = [...report.passages, ...report.unread].map(({ source }) => `matrix/sources/${source}`);
  const pages = new Set([
    ...['', 'audits', 'changes', 'changes.xml', 'code', 'findings', 'matrix', 'sources'],
    ...report.audits.map(({ slug }) => `audits/${slug}`),
    ...(indexed.length > 0 ? ['matrix/sources', ...indexed] : []),
  ]);
  return (url, slug) => {
    const address = addressOf(url, slug);
    if (!address || url.startsWith('#')) return url;
    const { path, query, fragment } = address;
    const rest = (query.size > 0 ? `?${query}` : '') + (fragment && `#${fragment}`);
    if (pages.has(path)) return `/${path}${path === '' || path.endsWith('.xml') ? '' : '/'}${rest}`;
    if (path === 'position' || path === 'sandbox')
      return fixtures.has(query.get('fixture') ?? report.fixtures[0]?.id) ? `/position/${rest}` : undefined;
    if ((path === 'rules' || path === 'questions') && homes.has(fragment))
      return `/audits/${homes.get(fragment)}/#${fragment}`;
    const file = fileOfPath(path, files);
    return file && `/code/${file}/${/^L\d+/.exec(fragment) ? `#${fragment.split('-')[0]}` : ''}`;
  };
}

/** Copies a picture of the project's into the site, and gives its address. */
function publishPicture(root: string, url: string, slug: string, publicDir: string): string | undefined {
  const path = addressOf(url, slug)?.path;
  if (!path || !PICTURE.test(path) || !statSync(join(root, path), { throwIfNoEntry: false })?.isFile())
    return undefined;
  const address = posix.join('/pictures', hashOf(path) + extname(path));
  mkdirSync(join(publicDir, 'pictures'), { recursive: true });
  copyFileSync(join(root, path), join(publicDir, address));
  return address;
}

function isLiteral(node: { type: string; elements?: unknown[]; expressions?: unknown[] } | undefined): boolean {
  if (node?.type === 'ArrayExpression') return !!node.elements?.every((item) => isLiteral(item as typeof node));
  return node?.type === 'Literal' || (node?.type === 'TemplateLiteral' && node.expressions?.length === 0);
}

/** What stands in place of a node that would run code or fail the build. `check` reports each of these. */
function defused(node: Nodes): RootContent[] | undefined {
  if (node.type === 'mdxjsEsm') return [];
  if (node.type === 'mdxTextExpression' || node.type === 'mdxFlowExpression') {
    const [statement] = node.data?.estree?.body ?? [];
    if (!statement || (statement.type === 'ExpressionStatement' && isLiteral(statement.expression))) return undefined;
    return [{ type: 'text', value: `{${node.value}}` }];
  }
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return undefined;
  node.attributes = node.attributes.filter(({ type, value }) => {
    if (type !== 'mdxJsxAttribute' || !value || typeof value === 'string') return type === 'mdxJsxAttribute';
    const [statement] = value.data?.estree?.body ?? [];
    return statement?.type === 'ExpressionStatement' && isLiteral(statement.expression);
  });
  return node.name && /^[^a-z]|\./.test(node.name) && !COMPONENTS.includes(node.name) ? node.children : undefined;
}

function replaceEach(tree: Root, replacementOf: (node: Nodes) => RootContent[] | undefined): void {
  visit(tree, (node, index, parent: Parents | undefined) => {
    const replacement = replacementOf(node);
    if (!replacement || !parent || index === undefined) return undefined;
    (parent.children as RootContent[]).splice(index, 1, ...replacement);
    return index;
  });
}

interface Options {
  plan: SitePlan;
  base: string;
  publicDir: string;
}

/** Keeps the words of a link or a picture that leads nowhere. `remarkManual` then puts links under the base. */
export function remarkForeignProse({ plan, base, publicDir }: Options): (tree: Root, file: { path: string }) => void {
  const pageOf = linker(plan);
  return (tree, { path }) => {
    const slug = basename(dirname(path));
    const link = (url: string): string | undefined =>
      publishPicture(plan.root, url, slug, publicDir) ?? pageOf(url, slug);
    const picture = (url: string): string | undefined =>
      isExternal(url) ? url : publishPicture(plan.root, url, slug, publicDir)?.replace(/^/, base.replace(/\/$/, ''));
    const definitions = new Map<string, { url: string; title?: string | null }>();
    visit(tree, 'definition', ({ identifier, url, title }) => {
      if (!definitions.has(identifier)) definitions.set(identifier, { url, title });
    });

    replaceEach(tree, defused);
    replaceEach(tree, (node) => {
      if (node.type !== 'linkReference' && node.type !== 'imageReference') return undefined;
      const target = definitions.get(node.identifier) ?? { url: '' };
      return [
        'children' in node
          ? { type: 'link', ...target, children: node.children }
          : { type: 'image', ...target, alt: node.alt },
      ];
    });
    replaceEach(tree, (node) => {
      if (node.type === 'link' || node.type === 'image') {
        const url = (node.type === 'link' ? link : picture)(node.url);
        if (url === undefined) return node.type === 'link' ? node.children : [{ type: 'text', value: node.alt ?? '' }];
        node.url = url;
      } else if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
        for (const prop of node.attributes) {
          if (!('name' in prop) || typeof prop.value !== 'string') continue;
          if (node.name === 'a' && prop.name === 'href') prop.value = link(prop.value);
          else if (node.name === 'img' && prop.name === 'src') prop.value = picture(prop.value);
          if (prop.value === undefined) return node.children;
        }
      }
      return undefined;
    });
  };
}
