import type { ComponentChildren, JSX } from 'preact';
import type { Token } from '../lib/highlight.ts';

export function tokens(line: Token[]): ComponentChildren {
  return line.map(([text, kind]) => (kind ? <span class={`t-${kind}`}>{text}</span> : text));
}

export function Snippet({ lines }: { lines: Token[][] }): JSX.Element {
  return (
    <pre class="snippet" tabIndex={0}>
      <code>
        {lines.map((line) => (
          <span class="line">{tokens(line)}</span>
        ))}
      </code>
    </pre>
  );
}
