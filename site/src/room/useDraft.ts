import { useLayoutEffect, useState, type Dispatch, type StateUpdater } from 'preact/hooks';
import type * as z from 'zod';
import type { RoomShown } from '../../../tools/server/protocol.ts';
import { readKept, writeKept } from '../lib/kept.ts';

/** Whose draft it is, so that nobody who signs in later is shown another's private words. */
export function draftKey({ code, you }: RoomShown, field: string): string {
  return `${code} ${you} ${field}`;
}

/** State that lasts through a reload, and goes with the tab. `name` must not change while it is mounted. */
export function useDraft<Value>(
  name: string,
  schema: z.ZodType<Value>,
  initial: Value,
): [Value, Dispatch<StateUpdater<Value>>] {
  const keeping = { store: 'sessionStorage', key: `dune-audit.draft ${name}`, schema } as const;
  const [value, setValue] = useState(() => readKept(keeping) ?? initial);
  useLayoutEffect(() => {
    writeKept(keeping, JSON.stringify(value) === JSON.stringify(initial) ? undefined : value);
  }, [value]);
  return [value, setValue];
}
