import { useMemo } from 'preact/hooks';

/** Keeps giving the same object while plain data stays equal. Each view is a fresh copy, and most moves change little. */
export function useSteady<T>(data: T): T {
  const text = useMemo(() => JSON.stringify(data), [data]);
  return useMemo(() => data, [text]);
}
