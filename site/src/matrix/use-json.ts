import { useEffect, useState } from 'preact/hooks';
import { href } from '../lib/links.ts';

export interface Loaded<T> {
  data?: T;
  error?: string;
}

async function load<T>(path: string): Promise<Loaded<T>> {
  try {
    const response = await fetch(href(path));
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return { data: (await response.json()) as T };
  } catch (error) {
    return { error: `${path} could not be loaded (${(error as Error).message}). Reload the page to try again.` };
  }
}

/** One of the site's JSON files. Both fields are absent while it loads. */
export function useJson<T>(path: string): Loaded<T> {
  const [results, setResults] = useState<Record<string, Loaded<T>>>({});
  useEffect(() => {
    void load<T>(path).then((result) => setResults((others) => ({ ...others, [path]: result })));
  }, [path]);
  return results[path] ?? {};
}
