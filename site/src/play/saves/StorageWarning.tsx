import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

/** Outside HTTPS and localhost a browser has no `navigator.storage`. */
async function isPermanent(ask: boolean): Promise<boolean> {
  try {
    return (await navigator.storage.persisted()) || (ask && (await navigator.storage.persist()));
  } catch {
    return false;
  }
}

/** Warns unless the browser has agreed to keep the site's storage. Firefox puts that to the reader, so `ask` only once there is a game. */
export function StorageWarning({ ask }: { ask: boolean }): JSX.Element | null {
  const [permanent, setPermanent] = useState(true);
  useEffect(() => void isPermanent(ask).then(setPermanent), [ask]);
  if (permanent) return null;
  return (
    <p class="dt-hint" data-impermanent>
      <b>This browser has not agreed to keep saved games.</b> It may clear them when short of space, and Safari does
      after seven days without a visit. Export a game that you want to keep.
    </p>
  );
}
