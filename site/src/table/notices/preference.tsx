import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const KEY = 'dune-audit.notices';
const CHOICES = ['off', '1', '1.5', '2'];
const DEFAULT = '1.5';

/** Holds the choice where the browser refuses to store it. */
let unstored: string | undefined;

function chosen(): string {
  try {
    const choice = unstored ?? localStorage.getItem(KEY) ?? DEFAULT;
    return CHOICES.includes(choice) ? choice : DEFAULT;
  } catch {
    return DEFAULT;
  }
}

function choose(choice: string): void {
  try {
    localStorage.setItem(KEY, choice);
  } catch {
    unstored = choice;
  }
  dispatchEvent(new Event(KEY));
}

/** Every table in the page follows the one choice. */
function useChoice(): string {
  const [choice, setChoice] = useState(chosen);
  useEffect(() => {
    const follow = (): void => setChoice(chosen());
    addEventListener(KEY, follow);
    return () => removeEventListener(KEY, follow);
  }, []);
  return choice;
}

/** How long a notice shows, in milliseconds; 0 when they are off. */
export function useNoticeTime(): number {
  const choice = useChoice();
  return choice === 'off' ? 0 : Number(choice) * 1000;
}

/**
 * The choice stays in this browser. It reaches neither the game nor the chronicle.
 * @rule notice.preferences
 */
export function NoticeSwitch(): JSX.Element {
  return (
    <select
      aria-label="Notices"
      data-control="notices"
      value={useChoice()}
      onChange={({ currentTarget }) => choose(currentTarget.value)}
    >
      {CHOICES.map((choice) => (
        <option key={choice} value={choice}>
          {choice === 'off' ? 'Notices off' : `Notices ${choice} s`}
        </option>
      ))}
    </select>
  );
}
