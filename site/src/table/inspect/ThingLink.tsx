import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { FOREIGN } from '../../lib/foreign.ts';
import { href } from '../../lib/links.ts';
import type { ThingNames } from '../../things/named.ts';
import { fetchJson } from '../fetch.ts';

let loading: Promise<ThingNames> | undefined;

/** Links to a thing's page, if it has one. That opens in a new tab, so that the game in this one is kept. */
export function ThingLink({ id }: { id: string }): JSX.Element | null {
  const [names, setNames] = useState<ThingNames>({});
  useEffect(() => {
    if (FOREIGN) return;
    loading ??= fetchJson<ThingNames>('/things.json');
    // Should the request fail, the next inspector tries again.
    loading.then(setNames, () => (loading = undefined));
  }, []);
  if (!names[id]) return null;
  return (
    <p>
      <a href={href(`/things/${id}/`)} target="_blank" data-thing={id}>
        {names[id]}: all its rules, questions and positions (new tab)
      </a>
    </p>
  );
}
