import type { JSX } from 'preact';
import { useErrorBoundary, useMemo, useState } from 'preact/hooks';
import { engine, Rulings } from '../../../../engine/core.ts';
import { play, runsOf, type Fixture, type Mode, type Run } from '../../../../engine/staging/core.ts';
import { ClaimLink } from '../claims.tsx';
import { EyesPicker, MODE_NAMES, ModePicker } from '../position/Picker.tsx';
import { Playing } from '../position/Playing.tsx';
import type { Wish } from '../position/StagedPosition.tsx';
import { SEE_ALL, type Eyes } from '../session/perspective.ts';
import { pagesOf } from '../session/script.ts';
import { differencesOf, type OutcomeDifference } from './differences.ts';

interface ComparisonProps {
  fixture: Fixture;
  ruling: string;
  readings: readonly string[];
  wish: Wish;
}

const SIDES = ['Reading A', 'Reading B'];

function Differences({ differences }: { differences: readonly OutcomeDifference[] }): JSX.Element {
  if (differences.length === 0) return <p class="dt-hint">Seen from here, the two end alike.</p>;
  return (
    <table class="dt-differences">
      <thead>
        <tr>
          {['What differs', ...SIDES].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {differences.map(({ label, sides }) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            {sides.map((texts, side) => (
              <td key={side}>
                {texts.length > 0 ? texts.map((text) => <p key={text}>{text}</p>) : <span class="dt-hint">none</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** One position under two readings of a ruling. Each side opens where its branch ends, and can be played from anywhere. */
export function Comparison({ fixture, ruling: id, readings, wish }: ComparisonProps): JSX.Element {
  const [error] = useErrorBoundary(reportError);
  const runs = useMemo(() => runsOf(fixture), [fixture]);
  const runFor = (mode: Mode, reading: string): Run | undefined =>
    runs.find((run) => run.mode === mode && run.position.rulings?.[id] === reading);
  const modes = (Object.keys(MODE_NAMES) as Mode[]).filter((mode) =>
    readings.every((reading) => runFor(mode, reading)),
  );
  const [mode, setMode] = useState(modes.find((each) => each === wish.mode) ?? modes[0]);
  const [eyes, lookAs] = useState((wish.seat ?? SEE_ALL) as Eyes);
  const sides = useMemo(
    () =>
      readings
        .flatMap((reading) => runFor(mode, reading) ?? [])
        .map((run) => play(run))
        .map((playthrough) => ({ playthrough, pages: pagesOf(playthrough) })),
    [runs, mode],
  );
  const unstaged = sides.find(({ pages }) => pages.length === 0);
  const rules = sides.length === 2 && !unstaged ? engine.rulesFor(sides[0].pages[0].state.ruleset) : undefined;
  const ruling = rules?.find(Rulings, id);
  if (!rules || !ruling || error)
    return (
      <p class="dt-refusal" data-failure>
        <b>These readings cannot be compared.</b>{' '}
        {unstaged?.playthrough.failure?.message ??
          String(error ?? `The fixture does not play both readings of "${id}".`)}
      </p>
    );

  const heading = (side: number): JSX.Element => (
    <div key={side} class="dt-reading" data-reading={readings[side]}>
      <p>
        <b>{SIDES[side]}</b>{' '}
        {ruling.default(rules.ruleset) === readings[side] && <span class="dt-tag">the default</span>}
      </p>
      <p class="dt-note">{ruling.readings[readings[side]]}</p>
    </div>
  );
  return (
    <>
      <div class="dt-head">
        <p class="dt-title">
          {ruling.question} <ClaimLink id={ruling.claim} />
        </p>
        <div class="dt-row">
          <ModePicker modes={modes} mode={mode} onPick={setMode} />
          <EyesPicker rules={rules} eyes={eyes} onPick={lookAs} />
        </div>
      </div>
      <div class="dt-verdict">
        <p class="dt-hint">{fixture.title}</p>
        <div class="dt-pair">{[0, 1].map(heading)}</div>
        <Differences differences={differencesOf(sides[0].playthrough, sides[1].playthrough, eyes)} />
        <p class="dt-hint">
          Each table below opens at that outcome. Reset it to step through, or to play your own moves.
        </p>
      </div>
      <div class="dt-pair dt-tables">
        {sides.map(({ playthrough, pages }, side) => (
          <div key={`${mode} ${side}`} role="group" aria-label={SIDES[side]} data-compared={readings[side]}>
            {heading(side)}
            <Playing playthrough={playthrough} pages={pages} start={pages.length - 1} eyes={eyes} lookAs={lookAs} />
          </div>
        ))}
      </div>
    </>
  );
}
