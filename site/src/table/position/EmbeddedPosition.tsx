import type { JSX } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { engine } from '../../../../engine/core.ts';
import { runsOf, type Run } from '../../../../engine/staging/core.ts';
import { FOREIGN } from '../../lib/foreign.ts';
import { positionHref, sandboxHref } from '../../lib/links.ts';
import { ClaimLink } from '../claims.tsx';
import type { ServedFixture } from '../fetch.ts';
import { SEE_ALL } from '../session/perspective.ts';
import { briefOf, keyPage, showingOf } from './brief.ts';
import { BriefStep } from './BriefStep.tsx';
import { Crop } from './Crop.tsx';
import { TableSwitch, Unfetched, useFullTable } from './FullTable.tsx';
import { KnownFinding } from './KnownFinding.tsx';
import { EyesPicker, RunPickers } from './Picker.tsx';
import { chooseEyes, choosePage, pageName, stepOf, type Wish } from './wish.ts';

interface EmbeddedPositionProps {
  id: string;
  served: ServedFixture;
  wish: Wish;
  onChoose(wish: Wish): void;
}

/** A position within a page. It opens brief, at the step that matters, and gives way to the full table on request. */
export function EmbeddedPosition({ id, served, wish: first, onChoose }: EmbeddedPositionProps): JSX.Element {
  const { fixture, finding } = served;
  const [error] = useErrorBoundary(reportError);
  const [wish, setWish] = useState(first);
  const runs = useMemo(() => runsOf(fixture), [fixture]);
  const showing = useMemo(() => showingOf(fixture, wish), [fixture, wish.mode, wish.branch]);
  const { playthrough, pages } = showing;
  const { run } = playthrough;
  const rules = pages.length > 0 ? engine.rulesFor(pages[0].state.ruleset) : null;
  const eyes = chooseEyes(rules, wish);
  const page = choosePage(pages, wish) ?? keyPage(showing);
  const [notesFor, showNotes] = useState(SEE_ALL as string);
  const table = useFullTable(wish.view === 'table');

  // The switch is drawn anew in each view, and the keyboard follows it.
  const root = useRef<HTMLDivElement>(null);
  const switched = useRef(false);
  useLayoutEffect(() => {
    if (switched.current) root.current?.querySelector<HTMLElement>('.dt-switch')?.focus();
  }, [table.code]);

  if (!rules || error)
    return (
      <p class="dt-refusal" data-failure>
        <b>This position cannot be shown.</b> {playthrough.failure?.message ?? String(error)}
      </p>
    );

  const shown = { mode: run.mode, branch: run.branch ?? undefined, seat: eyes, step: stepOf(pages[page]) };
  const choose = (change: Wish): void => {
    const next = { ...shown, view: wish.view, ...change };
    setWish(next);
    onChoose(next);
  };
  const switchTo = (view: string | undefined): void => {
    switched.current = true;
    choose({ view });
  };
  const toggle = <TableSwitch open={wish.view === 'table'} table={table} label="Full table" onSwitch={switchTo} />;
  if (table.code)
    return (
      <div ref={root} class="dt-embedded">
        <table.code.StagedPosition
          fixture={fixture}
          finding={finding}
          link={{ href: (one: Run) => positionHref(id, one, shown), text: 'Open on its own' }}
          sandbox={FOREIGN ? undefined : (one) => sandboxHref(id, one)}
          wish={shown}
          onChoose={(chosen) => choose({ ...chosen, step: chosen.step ?? '0' })}
          toggle={toggle}
        />
      </div>
    );

  const brief = briefOf(showing, page, eyes, eyes === SEE_ALL || eyes === notesFor);
  // Buttons are dimmed rather than disabled, so that the keyboard keeps its place at either end.
  const turn = (to: number): JSX.HTMLAttributes<HTMLButtonElement> => ({
    'aria-disabled': !pages[to],
    onClick: () => pages[to] && choose({ step: stepOf(pages[to]) }),
  });
  return (
    <div ref={root} class="dt-embedded">
      <KnownFinding finding={finding} />
      <Unfetched table={table} />
      <div class="dt-brief" data-page={page}>
        <p class="dt-title">{fixture.title}</p>
        <div class="dt-steps">
          <button type="button" data-control="previous" data-repeats aria-label="Previous" {...turn(page - 1)}>
            ‹
          </button>
          <button type="button" class="dt-primary" data-control="next" data-repeats {...turn(page + 1)}>
            Next ›
          </button>
          <b class="dt-place">{pageName(pages, page, run.steps.length)}</b>
        </div>
        <div class="dt-choices">
          <RunPickers
            runs={runs}
            run={run}
            onPick={({ mode, branch }) => choose({ mode, branch: branch ?? undefined, step: undefined })}
          />
          <EyesPicker rules={rules} eyes={eyes} onPick={(seat) => choose({ seat })} />
        </div>
        {toggle}
        <BriefStep
          brief={brief}
          board={brief.board && <Crop state={pages[page].state} eyes={eyes} focus={brief.board} />}
          rule={<ClaimLink id={brief.deed?.refusal?.claim ?? null} />}
          showNotes={() => showNotes(eyes)}
        />
      </div>
    </div>
  );
}
