/// <reference types="vite/client" />
import { href } from '../lib/links.ts';

/** Fetches one of the site's own files. */
export async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(href(path));
  if (!response.ok) throw new Error(`${path} could not be fetched (HTTP ${response.status}).`);
  return (await response.json()) as T;
}
