import type { ComponentChildren, JSX } from 'preact';
import type { Fact } from '../facts.ts';

/** One entry of a description list. */
export function Entry({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function Worded({ facts }: { facts: readonly Fact[] }): JSX.Element {
  return (
    <>
      {facts.map(([label, text]) => (
        <Entry key={label + text} label={label}>
          {text}
        </Entry>
      ))}
    </>
  );
}
