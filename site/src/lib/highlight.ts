import { createCssVariablesTheme, getSingletonHighlighter } from 'shiki';

/** A run of code, and its kind (such as `keyword`) unless it is plain. */
export type Token = [text: string, kind?: string];

/** Colours come from the style sheet, so one pass serves both themes. */
const theme = createCssVariablesTheme({ name: 'dune-audit', variablePrefix: '--code-' });

const highlighted = new Map<string, Promise<Token[][]>>();

async function tokenise(code: string, lang: 'ts' | 'tsx'): Promise<Token[][]> {
  const highlighter = await getSingletonHighlighter({ themes: [theme], langs: [lang] });
  return highlighter.codeToTokensBase(code, { lang, theme }).map((line) =>
    line.map(({ content, color }): Token => {
      const kind = /--code-token-([a-z]+)/.exec(color ?? '')?.[1];
      return kind ? [content, kind] : [content];
    }),
  );
}

/** The tokens of each line. Claims often share an anchor, so results are kept. */
export function highlight(code: string, file: string): Promise<Token[][]> {
  const lines = highlighted.get(code) ?? tokenise(code, file.endsWith('.tsx') ? 'tsx' : 'ts');
  highlighted.set(code, lines);
  return lines;
}
