import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { SeenMoment } from '../../../engine/internal.ts';
import { saveFile } from '../lib/download.ts';
import { href } from '../lib/links.ts';
import { messageOf } from '../sandbox/draft.ts';
import { pack } from '../sandbox/link.ts';
import { faultIn, fileNameOf } from '../sandbox/record.ts';
import { counted } from '../table/words.ts';
import { makeCase, type MadeCase } from './made.ts';

interface CasePanelProps {
  moments: readonly SeenMoment[];
  index: number;
}

type Outcome = { made: MadeCase; url: string } | { problem: string };

async function outcomeOf({ moments, index }: CasePanelProps): Promise<Outcome> {
  const made = makeCase(moments, index);
  if (made) return { made, url: `${location.origin}${href('/sandbox/')}#${await pack(made.draft)}` };
  return {
    problem: moments.slice(0, index + 1).some(({ opened }) => opened)
      ? 'No position was found that opens this phase as it was seen. Try another phase, or again once the game is over.'
      : 'A case starts as a phase opens, and the opening of this one was not kept. Try a later phase.',
  };
}

function Made({ made, url, moments, index }: CasePanelProps & { made: MadeCase; url: string }): JSX.Element {
  const { draft, fixture, to } = made;
  const [said, say] = useState('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      say('Copied.');
    } catch {
      say('The browser would not copy it: open the sandbox, and copy its address.');
    }
  };
  const download = (): void => {
    const fault = fixture ? faultIn(fixture) : 'written as steps, these moves do not end where play did.';
    const name = fileNameOf(draft.title);
    if (fixture && !fault) saveFile(name, fixture, 'application/yaml');
    say(fault ? `It was not saved: ${fault}` : `Play it with: npx dune-audit run ${name}`);
  };
  const unshown = moments.slice(to + 1, index + 1).flatMap(({ events }) => events)[0];
  const moves = draft.moves.filter(({ by }) => by === 'reader').length;
  const { seat } = moments[index].view;
  return (
    <>
      <p>
        <b>{draft.title}:</b> the position as that phase opened{moves > 0 && `, and ${counted(moves, 'move')} since`}.
      </p>
      {to < index && (
        <p class="dt-refusal" data-short>
          <b>It stops short of this moment{unshown ? `, before “${unshown.text}”` : '.'}</b> No position was found that
          plays on from there as the game did.
        </p>
      )}
      <div class="dt-hint" data-notes>
        {draft.notes?.map((note) => (
          <p key={note}>{note}</p>
        ))}
      </div>
      {seat && (
        <p>
          <b>Whoever gets it sees this seat’s hand, traitors and spice.</b>
        </p>
      )}
      <div class="dt-row">
        <a data-control="to-sandbox" href={url} target="_blank" rel="noopener">
          Open in the sandbox, to play on or try another reading
        </a>
        <button type="button" data-control="copy-case" onClick={() => void copy()}>
          Copy a link
        </button>
        <button type="button" data-control="download-case" onClick={download}>
          Download a fixture
        </button>
        <span role="status">{said}</span>
      </div>
    </>
  );
}

export function CasePanel(props: CasePanelProps): JSX.Element {
  const [outcome, setOutcome] = useState<Outcome>();
  useEffect(() => {
    outcomeOf(props).then(setOutcome, (error) => setOutcome({ problem: messageOf(error) }));
  }, []);
  return (
    <div class="dt-case" data-case={outcome ? ('made' in outcome ? 'made' : 'failed') : 'working'} aria-live="polite">
      {!outcome && <p>Staging this moment…</p>}
      {outcome && ('made' in outcome ? <Made {...props} {...outcome} /> : <p class="dt-refusal">{outcome.problem}</p>)}
    </div>
  );
}
