import { render, type JSX } from 'preact';
import { runsOf } from '../../../engine/staging/core.ts';
import { FOREIGN } from '../lib/foreign.ts';
import { sandboxHref } from '../lib/links.ts';
import { guardClicks } from './clicks.ts';
import { Comparison } from './compare/Comparison.tsx';
import { fetchFixture, type ServedFixture } from './fetch.ts';
import { installPacks } from './packs.ts';
import { keepInAddress } from './position/address.ts';
import { EmbeddedPosition } from './position/EmbeddedPosition.tsx';
import { ShownClaims } from './position/ShownClaims.tsx';
import type { Wish } from './position/wish.ts';

async function contentOf(host: HTMLElement, id: string, served: ServedFixture, wish: Wish): Promise<JSX.Element> {
  const { fixture, audit, finding } = served;
  const { ruling, readings = '' } = host.dataset;
  const choices = { wish, onChoose: (chosen: Wish): void => keepInAddress(host, id, chosen) };
  if (ruling) return <Comparison fixture={fixture} ruling={ruling} readings={readings.split(' ')} {...choices} />;
  host.setAttribute('aria-label', `Playable position: ${fixture.title}`);
  if (host.dataset.fixture) return <EmbeddedPosition id={id} served={served} {...choices} />;
  const { StagedPosition } = await import('./position/full.ts');
  return (
    <StagedPosition
      fixture={fixture}
      finding={finding}
      link={{ href: () => audit, text: 'Read its audit' }}
      sandbox={FOREIGN ? undefined : (run) => sandboxHref(id, run)}
      {...choices}
    >
      <ShownClaims ids={fixture.claims} />
    </StagedPosition>
  );
}

/** Replaces what a host shows with its position: brief within a page, and the full table on a page of its own. */
export async function mount(host: HTMLElement, id: string, wish: Wish): Promise<void> {
  const served = await fetchFixture(id);
  const packs = runsOf(served.fixture).flatMap(({ position: { seats = [], modules = [] } }) => [...seats, ...modules]);
  await installPacks(packs);
  const content = await contentOf(host, id, served, wish);
  guardClicks();
  render(null, host);
  host.replaceChildren();
  render(content, host);
}
