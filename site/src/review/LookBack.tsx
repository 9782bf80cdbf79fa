import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Review, ReviewProps } from './Review.tsx';

export function LookBackButton({ over, onClick }: { over: boolean; onClick(): void }): JSX.Element {
  return (
    <button type="button" class="dt-quiet" data-control="look-back" onClick={onClick}>
      {over ? 'See all hands' : 'Look back'}
    </button>
  );
}

/** The review is fetched when it is first opened. */
export function LookBack(props: ReviewProps): JSX.Element {
  const [{ Loaded, failed }, settle] = useState<{ Loaded?: typeof Review; failed?: true }>({});
  useEffect(() => {
    import('./Review.tsx').then(
      (module) => settle({ Loaded: module.Review }),
      () => settle({ failed: true }),
    );
  }, []);
  if (Loaded) return <Loaded {...props} />;
  return (
    <p class="dt-review dt-row" role="status">
      <button type="button" onClick={props.close}>
        Back to the game
      </button>
      {failed ? 'The history could not be fetched. Check the connection, and reload the page.' : 'Opening the history…'}
    </p>
  );
}
