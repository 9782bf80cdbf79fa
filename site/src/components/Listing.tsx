import type { JSX } from 'preact';
import type { Declaration } from '../lib/anchors.ts';
import type { Token } from '../lib/highlight.ts';
import { claimHref } from '../lib/links.ts';
import { tokens } from './Code.tsx';
import { Mark } from './Mark.tsx';

interface Props {
  lines: Token[][];
  declarations: Declaration[];
}

function BackLinks({ claims }: Pick<Declaration, 'claims'>): JSX.Element {
  return (
    <ul class="back-links" data-pagefind-ignore>
      {claims.map((claim) => (
        <li>
          <Mark of={claim.status} quiet /> <a href={claimHref(claim)}>{claim.id}</a> <span>{claim.text}</span>
        </li>
      ))}
    </ul>
  );
}

/** A whole file, with each anchor's claims set above it. */
export function Listing({ lines, declarations }: Props): JSX.Element {
  return (
    <div class="listing">
      {lines.map((line, index) => {
        const number = index + 1;
        const anchored = declarations.some(
          (declaration) => declaration.line <= number && number <= declaration.endLine,
        );
        const claims = declarations.flatMap((declaration) => (declaration.line === number ? declaration.claims : []));
        return (
          <div id={`L${number}`}>
            {claims.length > 0 && <BackLinks claims={claims} />}
            <div class={anchored ? 'row anchored' : 'row'}>
              <a href={`#L${number}`} tabIndex={-1} data-pagefind-ignore>
                {number}
              </a>
              <code>{tokens(line)}</code>
            </div>
          </div>
        );
      })}
    </div>
  );
}
