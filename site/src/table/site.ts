/// <reference types="vite/client" />

/** The address of one of the site's own files, wherever the site is hosted. */
export function siteUrl(path: string): string {
  return `${import.meta.env.BASE_URL.replace(/\/$/, '')}/${path}`;
}

export async function fetchJson<T>(path: string): Promise<T> {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Error(`${path} could not be fetched (HTTP ${response.status}).`);
  return (await response.json()) as T;
}
