import { useEffect, useState } from 'preact/hooks';

type Glosses = typeof import('./glosses.ts');

let loaded: Glosses | undefined;

/** The explanations, fetched once for the page. Until they come, or should they fail, the controls work without. */
export function useGlosses(): Glosses | undefined {
  const [glosses, setGlosses] = useState(loaded);
  useEffect(() => {
    if (glosses) return;
    import('./glosses.ts').then(
      (fetched) => setGlosses((loaded = fetched)),
      () => undefined,
    );
  }, [glosses]);
  return glosses;
}
