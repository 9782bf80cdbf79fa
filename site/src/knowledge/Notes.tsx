import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import * as z from 'zod';
import { readKept, writeKept } from '../lib/kept.ts';
import { ClaimLink } from '../table/claims.tsx';

const MOST_CHARACTERS = 10_000;

export function Notes({ storageKey: key }: { storageKey: string }): JSX.Element {
  const keeping = { store: 'localStorage', key, schema: z.string() } as const;
  const [text, setText] = useState(() => readKept(keeping) ?? '');
  const [stored, setStored] = useState(true);
  // Otherwise a second tab would write its older copy over these.
  useEffect(() => {
    const follow = (change: StorageEvent): void => {
      if (change.key === key) setText(readKept(keeping) ?? '');
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [key]);
  const write = (next: string): void => {
    setText(next);
    setStored(writeKept(keeping, next || undefined));
  };
  return (
    <details class="kn-notes" data-notes>
      <summary>My notes{text.trim() && ' (written)'}</summary>
      <textarea
        aria-label="My notes"
        data-control="notes"
        rows={5}
        maxLength={MOST_CHARACTERS}
        autocomplete="off"
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => write(currentTarget.value)}
      />
      {!stored && (
        <p class="dt-refusal" role="alert">
          This browser would not store these notes. Copy them, or they will be lost.
        </p>
      )}
      <p class="dt-hint">
        {text.length >= MOST_CHARACTERS && <b>The notes are full. </b>}
        For this seat, in this browser only: never sent or exported. <ClaimLink id="secrecy.notes" />
      </p>
    </details>
  );
}
