import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { PHASE_NAMES, type GameEvent, type Scene, type Seat, type Table } from '../../../../engine/core.ts';
import { ClaimLink } from '../claims.tsx';
import { chaptersOf, type TurnChapter } from '../panels/chapters.ts';
import { Line } from '../panels/Line.tsx';
import type { Account } from '../war/account.ts';
import { FoldedAccount } from '../war/BattleAccount.tsx';
import { counted } from '../words.ts';
import type { Bookmark } from './bookmark.ts';
import { aTurnAgo, cancellationsOf } from './cancellations.ts';
import { concerns, digestOf } from './digest.ts';

interface Heard {
  scene: Scene;
  seat: Seat | null;
  /** All that the seat has heard. */
  events: readonly GameEvent[];
}

function whenText(turn: number, phase: Table['phase']): string {
  return turn > 0 ? `Turn ${turn}, ${PHASE_NAMES[phase]}` : PHASE_NAMES.setup;
}

function Chapters({ scene, seat, events, chapters }: Heard & { chapters: readonly TurnChapter[] }): JSX.Element {
  return (
    <>
      {chapters.flatMap(({ turn, phases }) =>
        phases.map(({ phase, lines }) => (
          <div key={`${turn} ${phase}`}>
            <p class="dt-log-phase">{whenText(turn, phase)}</p>
            <ol class="dt-lines">
              {lines.map((at) => (
                <Line key={at} rules={scene.rules} event={events[at]} marked={concerns(events[at], seat)} />
              ))}
            </ol>
          </div>
        )),
      )}
    </>
  );
}

interface CatchUpProps extends Heard {
  accounts: readonly Account[];
  /** The account that stands unfolded above the prompt. */
  onShow?: Account;
  bookmark: Bookmark;
}

/** What happened while the reader was not looking. It covers nothing, and goes with their next action. */
export function CatchUp({ accounts, onShow, bookmark, ...heard }: CatchUpProps): JSX.Element | null {
  const { scene, seat, events } = heard;
  const missed = bookmark.missed?.dismissed ? undefined : bookmark.missed;
  const digest = useMemo(() => missed && digestOf(scene, seat, events, accounts, missed), [missed, accounts]);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: 'nearest', behavior: 'instant' }), [missed]);
  if (!digest) return null;
  const { ownBattles, otherBattles, own, rest, long } = digest;
  const title = missed?.guessed ? 'This turn so far' : 'Since you last looked';
  const battles = (part: string, heading: string, listed: readonly Account[]): JSX.Element | false =>
    listed.length > 0 && (
      <div data-missed={part}>
        <p class="dt-caption">{listed.length > 1 ? `${heading}s` : heading}</p>
        {listed.map((account) => (
          <FoldedAccount
            key={account.lines[0]}
            scene={scene}
            account={account}
            open={account === ownBattles.at(-1) && account !== onShow}
          >
            {account.turn !== scene.table.turn && `Turn ${account.turn}. `}
          </FoldedAccount>
        ))}
      </div>
    );
  const lines = rest.flatMap(({ phases }) => phases.flatMap((phase) => phase.lines)).length;
  const others = <Chapters {...heard} chapters={rest} />;
  return (
    <div class="dt-missed" ref={panel} role="group" aria-label={title} data-catch-up>
      <p class="dt-seat-name">
        {title}
        <button type="button" data-control="caught-up" onClick={bookmark.dismiss}>
          Dismiss
        </button>
      </p>
      <div role="group" aria-label="What you missed" tabIndex={0}>
        {battles('own-battles', 'Your battle', ownBattles)}
        {own.length > 0 && (
          <div data-missed="own">
            <p class="dt-caption">About you</p>
            <Chapters {...heard} chapters={own} />
          </div>
        )}
        {battles('other-battles', seat ? 'Other battle' : 'Battle', otherBattles)}
        {lines > 0 &&
          (long ? (
            <details data-missed="rest" open={ownBattles.length + own.length + otherBattles.length === 0}>
              <summary>Round the table: {counted(lines, 'line')}</summary>
              {others}
            </details>
          ) : (
            <div data-missed="rest">{others}</div>
          ))}
      </div>
    </div>
  );
}

/** Why something of the seat's did not happen. It stays for a turn, or for as long as the reader was away. */
export function Cancelled({ scene, seat, events, bookmark }: Heard & { bookmark: Bookmark }): JSX.Element | null {
  const { noted, missed } = bookmark;
  const stopped = useMemo(() => {
    const since = Math.min(aTurnAgo(events), missed && !missed.dismissed ? missed.from : Infinity);
    return seat ? cancellationsOf(scene.rules, seat, events, Math.max(noted, since)) : [];
  }, [events, noted, missed]);
  if (stopped.length === 0) return null;
  const heading = (outcome: GameEvent): string => {
    const [{ turn, phases }] = chaptersOf(events, scene.table, (event) => event === outcome);
    const [{ phase }] = phases;
    const now = turn === scene.table.turn && phase === scene.table.phase;
    return now ? 'Cancelled.' : `Cancelled (${whenText(turn, phase)}).`;
  };
  return (
    <div class="dt-refusal dt-cancelled" data-cancelled>
      <ul aria-label="Cancelled" tabIndex={0}>
        {stopped.toReversed().map(({ causes, outcome }, index) => (
          <li key={index}>
            <b>{heading(outcome)}</b> {[...causes, outcome].map(({ text }) => text).join(' ')}{' '}
            <ClaimLink id={outcome.claim} />
          </li>
        ))}
      </ul>
      <button type="button" class="dt-quiet" data-control="noted" onClick={bookmark.note}>
        Dismiss
      </button>
    </div>
  );
}
