import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { distinct, engine, PHASE_NAMES, type SeenMoment, type Viewer } from '../../../engine/internal.ts';
import { messageOf } from '../sandbox/draft.ts';
import { GameTable } from '../table/GameTable.tsx';
import { EyesPicker, Picker } from '../table/position/Picker.tsx';
import { SEE_ALL, SPECTATOR, type Eyes } from '../table/session/perspective.ts';
import { CasePanel } from './CasePanel.tsx';
import { stopsIn, turnOf, type PastTurn, type Source } from './past.ts';

export interface ReviewProps {
  source: Source;
  /** Whose eyes are used until the game is over. */
  seat: Viewer;
  /** Whether the game, which goes on meanwhile, is waiting for that seat. */
  awaited: boolean;
  close(): void;
}

interface Place {
  past: PastTurn;
  /** Of the moment, kept within the turn. */
  index: number;
}

interface StepperProps extends Place {
  moments: readonly SeenMoment[];
  show(index: number): void;
  open(turn: number, index: number): void;
}

const LAST = Infinity;

function Stepper({ past: { turns, turn }, moments, index, show, open }: StepperProps): JSX.Element {
  const stops = useMemo(() => stopsIn(moments), [moments]);
  const stop = Math.max(
    0,
    stops.findLastIndex((one) => one <= index),
  );
  const phaseAt = (at: number): string => {
    const { table } = moments[at].view;
    return table.turn === turn ? PHASE_NAMES[table.phase] : 'Its end';
  };
  const step = (by: 1 | -1, control: string, words: string): JSX.Element => {
    const [next, beyond] = [stops.at(stop + by < 0 ? stops.length : stop + by), turns[turns.indexOf(turn) + by]];
    const go = (): void => (next !== undefined ? show(next) : void (beyond && open(beyond, by > 0 ? 0 : LAST)));
    return (
      <button
        type="button"
        data-control={control}
        data-repeats
        aria-disabled={next === undefined && !beyond}
        onClick={go}
      >
        {words}
      </button>
    );
  };
  return (
    <>
      <Picker
        control="past-phase"
        label="Phase"
        value={phaseAt(index)}
        options={distinct(stops.map(phaseAt)).map((name) => [name, name])}
        onPick={(name) => show(stops.find((at) => phaseAt(at) === name) ?? index)}
      />
      <span class="dt-row dt-steps">
        {step(-1, 'earlier', '‹ Earlier')}
        <input
          type="range"
          aria-label="Moment of the turn"
          data-control="moment"
          max={stops.length - 1}
          value={stop}
          onInput={({ currentTarget }) => show(stops[currentTarget.valueAsNumber])}
        />
        {step(1, 'later', 'Later ›')}
      </span>
    </>
  );
}

function Happened({ past, moments, index }: Place & Pick<StepperProps, 'moments'>): JSX.Element {
  const { events, view } = moments[index];
  const { turn, phase } = view.table;
  const isCut = index === 0 && past.turn === past.turns[0] && phase !== 'setup';
  const words = isCut
    ? `The history starts here, in turn ${turn}, ${PHASE_NAMES[phase]}. What came before was not kept.`
    : events.map(({ text }) => text).join(' ') || view.question?.title;
  return (
    <p class="dt-hint dt-happened" role="status" data-happened>
      {words}
    </p>
  );
}

/** A game's past, one turn at a time. It changes nothing, and is of the game as it stood when it was opened. */
export function Review({ source: given, seat, awaited, close }: ReviewProps): JSX.Element {
  const [source] = useState(given);
  const [place, setPlace] = useState<Place>();
  const [problem, setProblem] = useState<string>();
  const [picked, lookAs] = useState<Eyes>(SEE_ALL);
  const [cased, makeCaseOf] = useState<SeenMoment>();
  const open = (turn: number | undefined, index: number): void => {
    setProblem(undefined);
    turnOf(source, turn).then(
      (past) => setPlace({ past, index }),
      (error) => setProblem(messageOf(error)),
    );
  };
  useEffect(() => open(undefined, LAST), []);

  const past = place?.past;
  const eyes = past?.over ? picked : (seat ?? SPECTATOR);
  const moments = useMemo(() => past?.seenBy(eyes), [past, eyes]);
  const index = Math.min(place?.index ?? 0, (moments?.length ?? 1) - 1);
  const moment = moments?.[index];
  const here = past && moments && { past, moments, index };
  // Each viewer has moments of its own, but they share the states of the table.
  const changeEyes = (next: Eyes): void => {
    const order = past?.seenBy(SEE_ALL)?.map(({ view }) => view.table) ?? [];
    const now = order.findIndex((table) => table === moment?.view.table);
    const same = past?.seenBy(next)?.findLastIndex(({ view }) => order.indexOf(view.table) <= now);
    if (past) setPlace({ past, index: Math.max(0, same ?? 0) });
    lookAs(next);
  };
  return (
    <>
      <div class="dt-review" data-review={here ? 'ready' : past ? 'lost' : 'loading'}>
        <div class="dt-row">
          <button type="button" class={awaited ? 'dt-primary' : undefined} data-control="back" onClick={close}>
            Back to the game{awaited && ': your move'}
          </button>
          {past && (
            <Picker
              control="past-turn"
              label="Turn"
              value={String(past.turn)}
              options={past.turns.map((turn) => [String(turn), String(turn)])}
              onPick={(turn) => open(Number(turn), 0)}
            />
          )}
          {here && <Stepper {...here} show={(at) => setPlace({ past: here.past, index: at })} open={open} />}
          {moment && past?.over && (
            <EyesPicker rules={engine.rulesFor(moment.view.ruleset)} eyes={eyes} onPick={changeEyes} />
          )}
          {moment && (
            <button
              type="button"
              data-control="make-case"
              aria-expanded={cased === moment}
              onClick={() => makeCaseOf(cased === moment ? undefined : moment)}
            >
              Make a case of this
            </button>
          )}
        </div>
        {here && <Happened {...here} />}
        {!past && !problem && <p role="status">Opening the history…</p>}
        {problem && (
          <p class="dt-refusal" role="alert">
            <b>The history could not be opened.</b> {problem}
          </p>
        )}
        {past && !here && (
          <p class="dt-refusal" role="alert">
            <b>Turn {past.turn} can no longer be played again.</b> A rule has changed since, or its record is damaged.
            The game itself is unharmed, and its chronicle is whole.
          </p>
        )}
        {here && cased === moment && <CasePanel moments={here.moments} index={index} />}
      </div>
      {here && moment && (
        <GameTable
          layout="full"
          view={moment.view}
          alsoSeen={moment.alsoSeen}
          events={here.moments.slice(0, index + 1).flatMap(({ events }) => events)}
          fresh={0}
          send={() => undefined}
          seating={<p class="dt-hint">You are looking back, so nothing can be played here.</p>}
        />
      )}
    </>
  );
}
