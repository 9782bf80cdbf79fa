/** Go's runner writes a title's spaces as underscores. */
const TAG = /(?<![\w@])@rule(?::?\s+|_)([\p{L}\d-]+(?:\.[\p{L}\d-]+)*)/gu;

/** The claims that a test's or a suite's title names, under any runner. */
export function claimsInTitle(title: string): string[] {
  return [...new Set([...title.matchAll(TAG)].map(([, id]) => id))];
}
