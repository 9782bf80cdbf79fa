import { useState } from 'preact/hooks';

let issued = 0;

/** An element id that is unique in the page. Preact's `useId` is unique only within one root, and a page has many. */
export function useUniqueId(): string {
  return useState(() => `dt-${++issued}`)[0];
}
