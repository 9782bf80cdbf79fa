import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import {
  endingOf,
  engine,
  type Ending as Facts,
  type GameEvent,
  type PackEnding,
  type Scene,
  type Seat,
  type Standing,
  type View,
} from '../../../engine/core.ts';
import { HintLine } from '../table/claims.tsx';
import { factionStyle } from '../table/colours.ts';
import { listOf, namesOf } from '../table/words.ts';
import './ending.css';
import { fetchEndings } from './packs.ts';

interface EndingProps {
  game: Pick<View, 'ruleset' | 'table'>;
  /** The seat that is told "You win" or "You lose", and all that it, or else a spectator, has heard. */
  seat: Seat | null;
  events: readonly GameEvent[];
  /** What can be done next. */
  children?: ComponentChildren;
}

function Standings({ scene: { rules, table }, facts }: { scene: Scene; facts: Facts }): JSX.Element {
  const heldText = ({ seats, held }: Standing): string =>
    listOf(held.map(({ name, by }) => (seats.length > 1 ? `${name} (${namesOf(rules, by)})` : name))) || 'None';
  const unheld = facts.unheld.map(
    ({ name, by }) => `${name} (${by.length > 0 ? `contested by ${namesOf(rules, by)}` : 'empty'})`,
  );
  return (
    <table class="en-standings" data-standings>
      <caption>Strongholds at the end</caption>
      <tbody>
        {facts.standings.map((standing) => (
          <tr key={standing.seats[0]} style={factionStyle(standing.seats[0])}>
            <th scope="row">
              {namesOf(rules, standing.seats)}{' '}
              {table.outcome?.winners.includes(standing.seats[0]) && <span class="dt-tag">won</span>}
            </th>
            <td>{standing.held.length}</td>
            <td>{heldText(standing)}</td>
          </tr>
        ))}
        {unheld.length > 0 && (
          <tr>
            <th scope="row">Nobody</th>
            <td>{unheld.length}</td>
            <td>{listOf(unheld)}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}

export function Ending({ game: { ruleset, table }, seat, events, children }: EndingProps): JSX.Element | null {
  const over = table.outcome !== null;
  const heading = useRef<HTMLHeadingElement>(null);
  const [packs, setPacks] = useState<PackEnding[] | 'failed'>();
  useEffect(() => {
    if (!over) return;
    // On a phone the last move is made far below.
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
    fetchEndings(ruleset).then(setPacks, () => setPacks('failed'));
  }, [over]);
  if (!table.outcome) return null;
  const { winners, claim } = table.outcome;
  const scene = { rules: engine.rulesFor(ruleset), table };
  const facts = Array.isArray(packs) ? endingOf(scene, events, packs) : null;
  return (
    <section class="en-ending" data-ending={claim} style={factionStyle(winners[0])}>
      <h2 ref={heading} tabIndex={-1}>
        {seat && (winners.includes(seat) ? 'You win. ' : 'You lose. ')}
        {namesOf(scene.rules, winners)} won on turn {table.turn}.
      </h2>
      <div class="en-facts">
        <ul data-grounds>
          {packs && !facts?.grounds.some((ground) => ground.claim === claim) && (
            <li>
              <HintLine hint={claim} />
            </li>
          )}
          {packs === 'failed' && <li>The details could not be fetched. Reload the page to see them.</li>}
          {facts?.grounds.map((ground) => (
            <li key={ground.text}>
              <HintLine hint={[ground.text, ground.claim]} />
            </li>
          ))}
        </ul>
        {facts && <Standings scene={scene} facts={facts} />}
      </div>
      {children && <div class="dt-row">{children}</div>}
    </section>
  );
}
