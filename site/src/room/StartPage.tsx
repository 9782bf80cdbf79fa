import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { href } from '../lib/links.ts';
import { readCode, recoveryFragment, recoveryKeyIn, roomHref, spacedCode } from './address.ts';
import { submitting } from './controls.tsx';
import { forgetVisit, recall } from './memory.ts';
import { Problem } from './useVerdict.tsx';

const WHEN = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function Visits(): JSX.Element | null {
  const [visits, setVisits] = useState(recall().visits);
  const forget = (code: string): void => {
    forgetVisit(code);
    setVisits(recall().visits);
  };
  if (visits.length === 0) return null;
  return (
    <section class="rm-card rm-span">
      <h2>Rooms that this browser has been in</h2>
      <ul class="rm-list">
        {visits.map(({ code, summary, at }) => (
          <li key={code} data-visit={code}>
            <a class="rm-code" href={roomHref(code)}>
              {spacedCode(code)}
            </a>
            <span class="rm-grow">
              {summary} <span class="dt-hint">{WHEN.format(at)}</span>
            </span>
            <button type="button" class="dt-quiet" aria-label={`Forget ${code}`} onClick={() => forget(code)}>
              Forget
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The page without a room: `problem` is why the one asked for did not open. */
export function StartPage(props: { typed?: string; problem?: string }): JSX.Element {
  const [typed, setTyped] = useState(props.typed ?? '');
  const [problem, setProblem] = useState(props.problem);
  const enter = (): void => {
    const read = readCode(typed);
    const key = recoveryKeyIn(typed);
    if ('code' in read) location.assign(roomHref(read.code) + (key ? recoveryFragment(key) : ''));
    else setProblem(read.problem);
  };
  return (
    <div class="dt-position rm-columns" data-room="entrance">
      <form class="rm-card" onSubmit={submitting(enter)}>
        <h2>Enter a room</h2>
        <div class="rm-copy">
          <label>
            Its code, an invitation or a recovery link
            <input
              type="text"
              class="rm-code"
              data-control="code"
              autocomplete="off"
              autocapitalize="characters"
              spellcheck={false}
              value={typed}
              onInput={({ currentTarget }) => setTyped(currentTarget.value)}
            />
          </label>
          <button class="dt-primary">Enter</button>
        </div>
        {problem && <Problem>{problem}</Problem>}
      </form>
      <section class="rm-card">
        <h2>Make a room</h2>
        <p>Choose the factions and the rules, then invite people by a code. Bots can fill the other seats.</p>
        <p class="rm-stack">
          <a href={href('/play/?room')}>Set up a game for a room</a>
          <a href={href('/docs/rooms/')}>How rooms work</a>
        </p>
      </section>
      <Visits />
    </div>
  );
}

export function NoServer(): JSX.Element {
  return (
    <div class="dt-position rm-columns" data-room="no-server">
      <section class="rm-card rm-span">
        <h2>No room server answers here</h2>
        <p>
          Either this copy of the site is hosted as plain files, or its server is down. Rooms need the server that{' '}
          <code>npm start</code> runs: see <a href={href('/docs/hosting/')}>Hosting</a>.
        </p>
        <p>
          You can still <a href={href('/play/')}>play against bots, or with others at one screen</a>.
        </p>
      </section>
    </div>
  );
}
