import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { ClaimLink } from '../table/claims.tsx';
import { counted } from '../table/words.ts';
import type { Draft } from './draft.ts';
import { otherReadings, type OtherReading } from './readings.ts';

interface OtherReadingsProps extends Pick<Draft, 'position' | 'mode' | 'moves'> {
  onPick(position: Draft['position']): void;
}

/** Readings are tried without a redraw for at most this long. */
const BATCH_MS = 60;

function Tried({ position, mode, moves, onPick }: OtherReadingsProps): JSX.Element {
  const [{ tried, done }, setFound] = useState({ tried: [] as OtherReading[], done: false });
  useEffect(() => {
    const [readings, found] = [otherReadings({ position, mode, moves }), [] as OtherReading[]];
    const batch = (): void => {
      const end = performance.now() + BATCH_MS;
      let next;
      do {
        next = readings.next();
        if (!next.done) found.push(next.value);
      } while (!next.done && performance.now() < end);
      setFound({ tried: [...found], done: next.done ?? false });
      if (!next.done) timer = setTimeout(batch);
    };
    let timer = setTimeout(batch);
    return () => clearTimeout(timer);
  }, [position, mode, moves]);
  const telling = tried.filter(({ change }) => change);
  return (
    <dl data-readings={done ? 'done' : 'working'}>
      {telling.map(({ ruling, reading, position: next, change }) => (
        <div key={`${ruling.id} ${reading}`}>
          <dt>
            {ruling.question} <ClaimLink id={ruling.claim} />
          </dt>
          <dd>
            <b>{ruling.readings[reading]}</b> {change}{' '}
            <button type="button" data-reading={`${ruling.id}:${reading}`} onClick={() => onPick(next)}>
              Play it this way
            </button>
          </dd>
        </div>
      ))}
      <div>
        <dt>{done ? `${counted(tried.length, 'other reading')} tried on these moves.` : 'Trying each reading…'}</dt>
        <dd>
          {done &&
            `${telling.length > 0 ? 'The rest change nothing' : 'None changes anything'} so far. Any can be set under Stage, in Rulings.`}
        </dd>
      </div>
    </dl>
  );
}

/** The readings under which the moves made would have gone otherwise. */
export function OtherReadings(props: OtherReadingsProps): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="dt-settings dt-rulings" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary data-control="other-readings">Try another reading</summary>
      {open && <Tried {...props} />}
    </details>
  );
}
