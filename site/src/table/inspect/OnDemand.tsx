import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Inspector, InspectorProps } from './Inspector.tsx';

let fetched: typeof Inspector | undefined;

/** The inspector is fetched when first something is inspected. */
export function InspectorOnDemand(props: InspectorProps): JSX.Element | null {
  const [{ Loaded, failed }, settle] = useState({ Loaded: fetched, failed: false });
  useEffect(() => {
    import('./Inspector.tsx').then(
      (module) => settle({ Loaded: (fetched = module.Inspector), failed: false }),
      () => settle({ Loaded: undefined, failed: true }),
    );
  }, []);
  if (Loaded) return <Loaded {...props} />;
  if (!failed) return null;
  return (
    <p class="dt-refusal dt-unfetched" role="alert">
      The inspector could not be fetched. Check the connection, and reload the page.{' '}
      <button type="button" onClick={props.onClose}>
        Close
      </button>
    </p>
  );
}
