/** The global through which probed code reports that it was entered. */
export const HITS = '__duneAuditHits';

const shared = globalThis as { [HITS]?: Set<string> };

/** Starts counting afresh. */
export function startCounting(): void {
  shared[HITS] = new Set();
}

/** The probe keys hit since counting started. */
export function stopCounting(): string[] {
  const hits = [...(shared[HITS] ?? [])].sort();
  shared[HITS] = undefined;
  return hits;
}
